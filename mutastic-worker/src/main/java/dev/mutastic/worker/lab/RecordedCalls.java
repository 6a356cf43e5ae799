package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.UsedLibraries;
import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Transcript;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** What instrumented classes call while tests are recorded. Nothing here may fail a test. */
public final class RecordedCalls {
    private static @Nullable TranscriptWriter writer;

    private RecordedCalls() {}

    public static synchronized void start() {
        UsedLibraries.take();
        writer = new TranscriptWriter();
    }

    public static synchronized Transcript stop() {
        enter("");
        Transcript transcript = writer == null ? new Transcript() : writer.transcript;
        writer = null;
        transcript.libraries = UsedLibraries.take();
        transcript.heavyTests = StepAllowance.stoppedTests();
        return transcript;
    }

    /** Names the test that is running; empty between tests. */
    public static synchronized void enter(String test) {
        if (writer != null) {
            writer.enter(test);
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
            return writer == null
                    ? null
                    : writer.begin(
                            site,
                            Call.of(owner, name, descriptor, null, new ArrayList<>()),
                            receiver,
                            arguments);
        } catch (RuntimeException | LinkageError unspellable) {
            return null;
        }
    }

    public static synchronized void after(@Nullable Object result, @Nullable Object begun) {
        try {
            if (writer != null && begun != null) {
                writer.end((TranscriptWriter.Open) begun, result);
            }
        } catch (TypeNotPresentException | LinkageError unreadable) {
            // The result stays known by the calls that made it.
        }
    }

    /** A test has read a static field. */
    public static synchronized void read(@Nullable Object value, Class<?> owner, String name) {
        try {
            if (writer != null && value != null) {
                writer.constant(value, owner, name);
            }
        } catch (NoSuchFieldException | LinkageError unreadable) {
            // The value stays unknown, and calls that take it are left out.
        }
    }

    /** A test has read a field of an object of the tests' own. */
    public static synchronized void held(@Nullable Object value, Class<?> owner, String name) {
        try {
            if (writer != null && value != null) {
                writer.fixture(value, owner, name);
            }
        } catch (ReflectiveOperationException | LinkageError unreadable) {
            // The value stays unknown, and null stands in for it.
        }
    }

    /** A method with a mutant was given a whole number. */
    public static synchronized void passed(long value, String parameter) {
        if (writer != null) {
            writer.passed(parameter, value);
        }
    }
}
