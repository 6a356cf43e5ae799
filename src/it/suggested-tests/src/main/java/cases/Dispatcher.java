package cases;

/** It needs a courier, of which there are only the tests' mocks. */
public class Dispatcher {
    public interface Courier {
        int limit();

        int stops(String town);

        void collect(String name, int grams);

        void cancel() throws java.io.IOException;
    }

    private final Courier courier;

    public Dispatcher(Courier courier) {
        this.courier = courier;
    }

    public void send(String name) {
        courier.collect(name, 250); // suggests: verify(courier).collect("Ada", 250);
    }

    public void stop() {
        try {
            courier.cancel(); // suggests: verify(courier).cancel();
        } catch (java.io.IOException gone) {
            // Nothing is left to cancel.
        }
    }

    public int route(String town) {
        return courier.stops(town); // suggests: when(courier.stops("Leeds")).thenReturn(5);
    }

    public int fee(int grams) {
        return grams > courier.limit() ? 9 : 4; // suggests: assertEquals(4, dispatcher.fee(
    }

    public void accept(int grams) {
        if (grams >= courier.limit()) { // suggests: assertThrows(IllegalArgumentException.class
            throw new IllegalArgumentException("too heavy");
        }
    }
}
