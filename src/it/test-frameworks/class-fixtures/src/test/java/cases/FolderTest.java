package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** JUnit sets the field anew for each run, which is no mutant's doing. */
class FolderTest {
    @TempDir static Path folder;

    @Test
    void pads() {
        assertEquals(0, Stock.padded(folder.getNameCount()));
    }
}
