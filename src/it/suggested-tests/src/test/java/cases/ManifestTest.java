package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManifestTest {
    @TempDir Path folder;
    private Path file;

    @BeforeEach
    void write() throws IOException {
        file = Files.write(folder.resolve("manifest.txt"), List.of("Ada", "Grace"));
        assertEquals(2, Files.readAllLines(file).size());
    }

    @Test
    void loads() throws IOException {
        Manifest manifest = new Manifest();
        manifest.load(file);
    }

    @Test
    void weighs() throws IOException {
        // The result is dropped.
        Manifest.weigh(file);
    }

    @ParameterizedTest
    @MethodSource
    void charges(int base) throws IOException {
        assertTrue(Manifest.fee(file, base) >= 0);
    }

    static List<Integer> charges() {
        return List.of(10);
    }

    @Test
    void stamps() throws IOException {
        Manifest.stamp(file);
    }
}
