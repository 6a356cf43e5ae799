package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class APlanetTest {
    @Test
    void exists() throws Exception {
        assertEquals("SMALL", Planet.SMALL.name());
    }
}
