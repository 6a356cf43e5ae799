package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A rollback does not set the counter back, so only the first run in a JVM gets id 1. */
class TicketsTest {
    private static final String URL = "jdbc:h2:mem:tickets;DB_CLOSE_DELAY=-1";

    @BeforeAll
    static void makeTable() throws SQLException {
        try (Connection db = DriverManager.getConnection(URL)) {
            if (!db.getMetaData().getTables(null, null, "TICKETS", null).next()) {
                db.createStatement().execute("create table tickets (id identity)");
            }
        }
    }

    @Test
    void onlyTheFirstHasNoPredecessor() throws SQLException {
        try (Connection db = DriverManager.getConnection(URL)) {
            db.setAutoCommit(false);
            Statement sql = db.createStatement();
            sql.execute("insert into tickets values (default)");
            ResultSet row = sql.executeQuery("select id from tickets");
            row.next();
            long id = row.getLong(1);
            db.rollback();
            assertEquals(id != 1, Tickets.hasPredecessor(id));
        }
    }
}
