package cases;

import static org.junit.Assert.assertEquals;

import java.security.Security;
import org.junit.Test;

/** A failure leaves the session open, in state that no worker watches. The next run trips over it. */
public class SessionTest {
    @Test
    public void weighs() {
        boolean leftOpen = "open".equals(Security.getProperty("session"));
        Security.setProperty("session", "open");
        assertEquals(11, Session.weight(1, 2, 3, 4));
        Security.setProperty("session", "closed");
        assertEquals(false, leftOpen);
    }
}
