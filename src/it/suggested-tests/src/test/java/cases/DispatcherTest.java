package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class DispatcherTest {
    private final Dispatcher.Courier courier = mock(Dispatcher.Courier.class);
    private final Dispatcher dispatcher = new Dispatcher(courier);

    @BeforeEach
    void setLimit() {
        when(courier.limit()).thenReturn(700);
    }

    @Test
    void sends() {
        dispatcher.send("Ada");
    }

    @Test
    void stops() {
        dispatcher.stop();
    }

    @Test
    void routes() {
        plan("Leeds");
    }

    private void plan(String town) {
        dispatcher.route(town);
    }

    @Test
    void acceptsOnlyLightParcels() {
        dispatcher.accept(20);
        assertThrows(IllegalArgumentException.class, () -> dispatcher.accept(9000));
    }

    @Nested
    class Fees {
        @Test
        void riseWithWeight() {
            assertEquals(9, dispatcher.fee(2000));
            assertEquals(4, dispatcher.fee(10));
        }
    }
}
