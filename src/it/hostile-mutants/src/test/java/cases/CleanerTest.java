package cases;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

@TestMethodOrder(MethodOrderer.MethodName.class)
class CleanerTest {
    @Test
    void aReadsTheFile() throws Exception {
        assertFalse(Cleaner.overwrite(false).isEmpty());
    }

    @Test
    void bSetsAnotherAside() throws Exception {
        Files.move(Path.of("prefs.txt"), Path.of("prefs.bak"));
        try {
            Cleaner.whileAside(false);
        } finally {
            Files.move(Path.of("prefs.bak"), Path.of("prefs.txt"));
        }
    }

    @Test
    void keeps() throws Exception {
        Cleaner.io(false);
        Cleaner.recursive(false);
        Cleaner.onClose(false);
        Cleaner.throughStream(false);
        Cleaner.atShutdown(false);
        Cleaner.rename(false);
        Cleaner.inShell(false);
        Cleaner.classes(false);
    }
}
