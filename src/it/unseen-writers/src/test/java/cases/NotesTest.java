package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class NotesTest {
    @Test
    void keepsYoungNotes() throws SQLException {
        try (Connection db = DriverManager.getConnection("jdbc:sqlite:notes.db")) {
            Notes.purge(db, 30);
            assertEquals(2, count(db, "notes"));
        }
    }

    @Test
    void makesItsTable() throws SQLException {
        try (Connection db = DriverManager.getConnection("jdbc:sqlite:target/new.db")) {
            Notes.create(db, 0);
            assertEquals(1, count(db, "log"));
        }
    }

    private static int count(Connection db, String table) throws SQLException {
        try (ResultSet rows = db.createStatement().executeQuery("select count(*) from " + table)) {
            rows.next();
            return rows.getInt(1);
        }
    }
}
