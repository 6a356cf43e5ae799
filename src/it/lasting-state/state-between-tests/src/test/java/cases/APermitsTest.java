package cases;

import org.junit.jupiter.api.Test;

class APermitsTest {
    @Test
    void uses() throws Exception {
        Permits.use();
    }
}
