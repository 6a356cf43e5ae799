package cases;

import org.junit.jupiter.api.Test;

class ACachesTest {
    @Test
    void fills() throws Exception {
        Caches.get().offer(1, 10);
        Caches.local();
        Caches.length();
    }
}
