package cases;

import org.junit.jupiter.api.Test;

class AZonesTest {
    @Test
    void visits() throws Exception {
        Zones.inTokyo();
    }
}
