package shaky;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;

/** Tests that are flaky on cue, from counters in files. */
class RulesTest {
    @Test
    void alwaysFails() {
        fail();
    }

    @Test
    void catchesOnce() throws IOException {
        assertTrue(Rules.fluke(10) || next("fluke") > 1);
    }

    @Test
    void catchesFromTheSecondTime() throws IOException {
        assertTrue(Rules.late(10) || next("late") == 1);
    }

    @Test
    void throwsWhateverTheChange() {
        if (!Rules.first(10) || !Rules.second(10) || !Rules.third(10)) {
            throw new IllegalStateException();
        }
    }

    /** Catches its mutant and passes the control, and only then starts to fail by itself. */
    @Test
    void failsNowAndThen() throws IOException {
        Rules.stamp();
        if (!Rules.shaky(10)) {
            next("shaken");
            throw new IllegalStateException();
        }
        if (Files.exists(counter("shaken")) && next("shaky") % 4 == 0) {
            throw new IllegalStateException();
        }
    }

    private static long next(String name) throws IOException {
        Files.write(counter(name), new byte[1], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        return Files.readAllBytes(counter(name)).length;
    }

    /** A folder with nine digits in its name is taken to be unique to a run, so the worker stays warm. */
    private static Path counter(String name) throws IOException {
        return Files.createDirectories(Path.of("target", "counters123456789")).resolve(name);
    }
}
