package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class StockTest {
    private static Stock stock;

    @BeforeAll
    static void fill() {
        stock = new Stock(5);
    }

    @Test
    void a() {
        assertEquals(2, stock.offer(2, false));
    }

    @Test
    void b() {
        assertEquals(5, stock.left());
    }
}
