package cases;

import org.junit.jupiter.api.Test;

class ExitsTest {
    @Test
    void halts() throws Exception {
        Exits.halt(false);
    }

    @Test
    void exits() throws Exception {
        Exits.fromThread(false);
    }

    @Test
    void asks() throws Exception {
        Exits.ask(false);
    }

    @Test
    void floods() throws Exception {
        Exits.flood(false);
    }

    @Test
    void hoards() throws Exception {
        Exits.hoard(false);
    }
}
