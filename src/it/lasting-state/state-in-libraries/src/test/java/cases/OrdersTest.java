package cases;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class OrdersTest {
    static final String URL =
            "jdbc:h2:mem:orders;DB_CLOSE_DELAY=-1;INIT=create table if not exists orders (n int)";

    @Test
    void rollsBack() throws SQLException {
        try (Connection db = DriverManager.getConnection(URL)) {
            Orders.tryOut(db);
        }
    }
}
