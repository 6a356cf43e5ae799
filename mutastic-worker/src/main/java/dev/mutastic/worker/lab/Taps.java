package dev.mutastic.worker.lab;

import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Transcript;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** What tapped classes call while tests are rehearsed. Nothing here may fail a test. */
public final class Taps {
    private static @Nullable Tape tape;

    private Taps() {}

    public static synchronized void start() {
        tape = new Tape();
    }

    public static synchronized Transcript stop() {
        enter("");
        Transcript transcript = tape == null ? new Transcript() : tape.transcript;
        tape = null;
        return transcript;
    }

    /** Names the test that is running; empty between tests. */
    public static synchronized void enter(String test) {
        if (tape != null) {
            tape.enter(test);
        }
    }

    /** Gives what {@link #after} needs. */
    public static synchronized @Nullable Object before(
            @Nullable Object receiver,
            @Nullable Object[] arguments,
            int site,
            String owner,
            String name,
            String descriptor) {
        try {
            return tape == null
                    ? null
                    : tape.begin(
                            site,
                            Call.of(owner, name, descriptor, null, new ArrayList<>()),
                            receiver,
                            arguments);
        } catch (RuntimeException | LinkageError unspellable) {
            return null;
        }
    }

    public static synchronized void after(@Nullable Object result, @Nullable Object begun) {
        if (tape != null && begun != null) {
            tape.end((Tape.Open) begun, result);
        }
    }

    /** A test has read a static field. */
    public static synchronized void read(@Nullable Object value, Class<?> owner, String name) {
        try {
            if (tape != null && value != null) {
                tape.constant(value, owner, name);
            }
        } catch (NoSuchFieldException | LinkageError unreadable) {
            // The value stays unknown, and calls that take it are left out.
        }
    }

    /** A method with a mutant was given a whole number. */
    public static synchronized void passed(long value, String parameter) {
        if (tape != null) {
            tape.passed(parameter, value);
        }
    }
}
