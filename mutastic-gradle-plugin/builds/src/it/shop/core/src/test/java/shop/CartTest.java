package shop;

import static org.junit.jupiter.api.Assertions.*;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import org.junit.jupiter.api.*;

class CartTest {
    @Test
    void theLimitIsBig() {
        assertTrue(Carts.limitIsBig());
    }

    @Test
    void aLargeOrderShipsFree() {
        assertTrue(Cart.shipsFree(90));
    }

    @Test
    void hasTheSettingsOfTheTask() {
        assertEquals("EUR", System.getProperty("currency"));
        assertEquals("tr", Locale.getDefault().getLanguage());
        assertEquals("test", System.getenv("SHOP_MODE"));
        assertNotNull(System.getenv("PATH"));
        assertTrue(new File("testFixtures").isDirectory());
        assertEquals(
                System.getProperty("sun.java.command").contains("GradleWorkerMain"),
                ManagementFactory.getRuntimeMXBean().getInputArguments().toString().contains("jacoco"));
    }

    @Test
    @Tag("broken")
    void tagged() {
        fail();
    }

    @Test
    void filteredOut() {
        fail();
    }
}

class ExcludedTest {
    @Test
    void fails() {
        fail();
    }
}
