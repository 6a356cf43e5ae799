package cases;

import org.junit.jupiter.api.Test;

class ATallyTest {
    @Test
    void adds() throws Exception {
        Tally.add("HITS", 4);
    }
}
