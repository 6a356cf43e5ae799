package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Only out of order would the slow test trip over what the mutant leaves in the quick one. */
class TallyTest {
    private static Tally tally;

    @BeforeAll
    static void start() {
        tally = new Tally();
    }

    @Test
    void a() throws InterruptedException {
        Thread.sleep(30);
        assertEquals(0, tally.count());
        new Tally().peek(false);
    }

    @Test
    void b() throws InterruptedException {
        Thread.sleep(10);
        assertEquals(0, tally.peek(false));
    }

    @Test
    void c() {
        assertEquals(0, new Tally().peek(false));
    }
}
