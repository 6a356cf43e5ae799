package cases;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;

public class Notes {
    public static void purge(Connection db, int days) throws SQLException {
        String sql = "delete from notes";
        if (days > 0) { // expect: negate caught [> -> <=]; boundary missed [> -> >=]
            sql += " where age > " + days;
        }
        try (Statement statement = db.createStatement()) {
            statement.executeUpdate(sql);
        }
    }

    public static void create(Connection db, int version) throws SQLException {
        if (version < 1) { // expect: negate caught [< -> >=]; boundary missed [< -> <=]
            try (Statement statement = db.createStatement()) {
                statement.executeUpdate("create table if not exists log as select 1 as line");
            }
        }
    }
}
