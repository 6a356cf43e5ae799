package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class AQuietTest {
    @Test
    void hushes() throws Exception {
        assertEquals(null, Quiet.LOG.getLevel());
        Quiet.hush();
        assertEquals(null, Quiet.LOG.getLevel());
    }
}
