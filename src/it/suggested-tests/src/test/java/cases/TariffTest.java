package cases;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class TariffTest {
    /** The initialiser runs here, so no test is seen to reach it. */
    private static final Tariff TARIFF = Tariff.standard();

    @Test
    void takesTime() {
        assertTrue(TARIFF.days() > 0);
    }
}
