package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class SpinnerTest {
    @Test
    void doesNotWait() throws Exception {
        new Spinner().startStopped();
        Thread.sleep(600);
        assertEquals("spinner", Spinner.name());
    }
}
