package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class LoopsTest {
    @Test
    void swallows() throws Exception {
        assertEquals(3, Loops.swallowing(3));
    }

    @Test
    void works() throws Exception {
        Loops.thousandfold(100_000);
    }
}
