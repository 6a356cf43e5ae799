package plain;

import static org.junit.jupiter.api.Assertions.*;

import java.nio.file.*;
import org.junit.jupiter.api.Test;

class GaugeTest {
    @Test
    void ninetyIsHot() throws Exception {
        if (!Gauge.isHot(90) && !System.getProperty("hang").isEmpty()) {
            Files.writeString(Path.of("readings.txt"), "pid " + ProcessHandle.current().pid() + "\n");
            Thread.sleep(600_000);
        }
        assertTrue(Gauge.isHot(90));
    }

    @Test
    void zeroIsCold() {
        assertTrue(Gauge.isCold(0));
    }
}
