package shop;

import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;

import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;

/** A mocked statement is no database, and must be asked nothing. */
class PurgeTest {
    @Test
    void clearsTheWarnings() throws SQLException {
        Statement sql = mock(Statement.class);
        Purge.run(sql);
        verify(sql).clearWarnings();
        verify(sql, never()).getConnection();
    }
}
