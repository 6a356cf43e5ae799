package cases;

import java.sql.Connection;
import java.sql.SQLException;

public final class Orders {
    public static void tryOut(Connection db) throws SQLException {
        db.setAutoCommit(false);
        db.createStatement().executeUpdate("insert into orders values (1)");
        finish(db, 1);
    }

    private static void finish(Connection db, int rows) throws SQLException {
        if (rows > 1) { // expect: boundary caught [> -> >=]
            db.commit();
        }
        db.rollback();
    }
}
