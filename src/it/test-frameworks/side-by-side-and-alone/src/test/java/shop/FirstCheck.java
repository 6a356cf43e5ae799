package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.URL;
import org.junit.jupiter.api.Test;

class FirstCheck {
    @Test
    void needsItsOwnJvm() {
        URL.setURLStreamHandlerFactory(protocol -> null);
        assertEquals(3, Calc.first(1));
    }
}
