package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.security.Provider;
import java.security.Security;
import java.util.logging.Level;
import org.junit.jupiter.api.Test;

class LogsTest {
    @Test
    void aProviderIsAddedOnce() {
        Logs.install(new Provider("own", "1", "") {});
        assertNotNull(Security.getProvider("own"));
    }

    @Test
    void theLevelStays() {
        Logs.verbose();
        assertEquals(Level.FINE, Logs.AUDIT.getLevel());
    }

    @Test
    void aJobStartsWithNoLevel() {
        assertNull(Logs.startJob());
        Logs.JOBS.setLevel(Level.WARNING);
    }

    @Test
    void tenRowsAreNotTraced() {
        assertEquals(10, Logs.traced(10));
    }
}
