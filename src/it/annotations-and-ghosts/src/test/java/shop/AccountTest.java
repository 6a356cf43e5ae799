package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jakarta.transaction.Transactional;
import jakarta.validation.constraints.NotNull;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AccountTest {
    @Test
    void ownerIsRequired() throws Exception {
        assertTrue(Account.class.getDeclaredField("owner").isAnnotationPresent(NotNull.class));
    }

    @Test
    void storesAreTransactional() {
        assertTrue(Store.class.isAnnotationPresent(Transactional.class));
    }

    @Test
    void restoringIsSilent() {
        Account account = new Account();
        account.charge(1);
        List<Object> heard = new ArrayList<>();
        account.changes.addPropertyChangeListener(event -> heard.add(event.getNewValue()));
        account.restore(5);
        account.deposit(2);
        assertEquals(List.of(7), heard);
    }
}
