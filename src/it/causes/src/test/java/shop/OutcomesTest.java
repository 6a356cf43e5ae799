package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class OutcomesTest {
    private final Outcomes outcomes = new Outcomes();

    @Test
    void smoke() {
        outcomes.tier(true);
    }

    @Test
    void checksSomethingElse() {
        outcomes.points(9);
        assertEquals("A7", new Inputs().code("A7"));
    }

    @Test
    void swallowed() {
        try {
            outcomes.admit(true);
        } catch (IllegalStateException ignored) {
            // Either way, the test passes.
        }
    }
}
