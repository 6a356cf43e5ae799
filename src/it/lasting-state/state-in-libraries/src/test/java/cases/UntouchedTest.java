package cases;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

/** Runs last, and reaches no mutant. */
class UntouchedTest {
    @Test
    void theLoggerIsAsItWas() {
        assertTrue(Logger.getLogger("sql").getUseParentHandlers());
    }

    @Test
    void thereAreNoOrders() throws SQLException {
        try (Connection db = DriverManager.getConnection(OrdersTest.URL)) {
            assertFalse(db.createStatement().executeQuery("select * from orders").next());
        }
    }
}
