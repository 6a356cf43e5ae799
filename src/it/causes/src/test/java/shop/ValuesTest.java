package shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class ValuesTest {
    private final Values values = new Values();

    @Test
    void positive() {
        int total = values.total(20, 4);
        assertTrue(total > 0);
    }

    @Test
    void notNull() {
        assertNotNull(values.receipt(50, 20));
    }

    @Test
    void size() {
        assertThat(values.instalments(80)).hasSize(2);
    }

    @Test
    void anyException() {
        assertThrows(RuntimeException.class, () -> values.refuse(true));
    }
}
