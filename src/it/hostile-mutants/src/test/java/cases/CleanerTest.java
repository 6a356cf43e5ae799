package cases;

import org.junit.jupiter.api.Test;

class CleanerTest {
    @Test
    void keeps() throws Exception {
        Cleaner.io(false);
        Cleaner.recursive(false);
        Cleaner.onClose(false);
        Cleaner.throughStream(false);
        Cleaner.atShutdown(false);
        Cleaner.classes(false);
    }
}
