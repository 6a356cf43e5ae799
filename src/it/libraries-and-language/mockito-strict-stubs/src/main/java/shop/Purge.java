package shop;

import java.sql.SQLException;
import java.sql.Statement;

public final class Purge {
    private Purge() {}

    public static void run(Statement sql) throws SQLException {
        sql.execute("delete from carts");
        sql.clearWarnings(); // expect: call caught [sql.clearWarnings(); -> ]
        sql.close(); // expect: call missed [sql.close(); -> ]
    }
}
