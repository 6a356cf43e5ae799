package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** By name alone, these would come before the tests of DeliveryTest. */
class BasketTest {
    @Test
    void checksNothing() {
        new Delivery(50).fee(10);
        new Delivery(50).heavy(1);
    }

    @Test
    void restoringIsSilent() {
        Account account = new Account();
        List<Object> heard = new ArrayList<>();
        account.changes.addPropertyChangeListener(heard::add);
        account.restore(5);
        assertEquals(List.of(), heard);
    }
}
