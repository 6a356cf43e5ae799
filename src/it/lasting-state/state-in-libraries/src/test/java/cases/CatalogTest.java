package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.Connection;
import java.sql.DriverManager;
import java.util.List;
import org.junit.jupiter.api.Test;

class CatalogTest {
    @Test
    void holdsWhatWasLoaded() throws Exception {
        try (Connection db = DriverManager.getConnection("jdbc:h2:mem:catalog;DB_CLOSE_DELAY=-1")) {
            Catalog catalog = new Catalog(db);
            catalog.reload(List.of("tea", "milk"));
            assertEquals(2, catalog.size());
        }
    }
}
