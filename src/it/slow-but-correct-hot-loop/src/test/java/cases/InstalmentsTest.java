package cases;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class InstalmentsTest {
    @Test
    void theCountIsNeverNegative() {
        assertTrue(Instalments.oddDays(100, 5, 7) >= 0);
    }
}
