package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class OnceTest {
    @Test
    void registers() throws Exception {
        assertTrue(Once.register("a"));
        assertEquals(5, Once.price(3));
    }
}
