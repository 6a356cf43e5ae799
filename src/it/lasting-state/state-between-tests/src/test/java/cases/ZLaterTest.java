package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

class ZLaterTest {
    @Test
    void planet() throws Exception {
        assertEquals(7, Planet.SMALL.area);
    }

    @Test
    void first() throws Exception {
        assertEquals(20, Caches.get().first(1));
    }

    @Test
    void local() throws Exception {
        assertEquals(7, Caches.local());
    }

    @Test
    void length() throws Exception {
        assertEquals(17, Caches.length());
    }

    @Test
    void permits() throws Exception {
        assertEquals(1000, Permits.free());
    }

    @Test
    void view() throws Exception {
        assertEquals(List.of(5), Aliases.VIEW);
    }

    @Test
    void tally() throws Exception {
        assertEquals(4, Tally.HITS.count);
    }

    @Test
    void zone() throws Exception {
        assertFalse(TimeZone.getDefault().getID().equals("GMT+09:13"));
    }

    @Test
    void secret() throws Exception {
        var field = Hidden.class.getDeclaredField("secret");
        field.setAccessible(true);
        assertEquals(2, field.get(null));
    }

    @Test
    void soft() {
        assertEquals(2, Hidden.SOFT.get()[0]);
    }

    @Test
    void onPool() throws Exception {
        assertEquals(2, Hidden.POOL.submit(Hidden.ON_POOL::get).get());
    }
}
