package cases;

import org.junit.jupiter.api.Test;

class AHiddenTest {
    @Test
    void secretly() {
        Hidden.secretly(1);
    }

    @Test
    void softly() {
        Hidden.softly(1);
    }

    @Test
    void onPool() throws Exception {
        Hidden.onPool(1);
    }
}
