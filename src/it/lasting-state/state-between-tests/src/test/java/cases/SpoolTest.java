package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SpoolTest {
    @Test
    void consumes() throws Exception {
        Path file = Files.createFile(Path.of("target/spool.txt"));
        Spool.consume(file);
        assertFalse(Files.exists(file));
    }

    @Test
    void locks() throws Exception {
        Path lock = Path.of("target/lock");
        Spool.locked(lock, 1);
        assertFalse(Files.exists(lock));
    }

    @Test
    void cleansUpBesideThePom() throws Exception {
        Path folder = Files.createTempDirectory(Path.of("."), "spool");
        File file = File.createTempFile("spool", ".txt", folder.toFile());
        assertTrue(file.delete());
        Files.delete(folder);
        assertEquals(8, Spool.twice(4));
    }
}
