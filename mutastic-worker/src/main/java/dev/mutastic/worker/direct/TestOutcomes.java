package dev.mutastic.worker.direct;

import org.jspecify.annotations.Nullable;

/** Hears of tests, each by a name such as {@code com.example.SumTest#adds}. */
public interface TestOutcomes {
    void started(String test);

    void passed(String test);

    /** It gave up on an assumption, or will be tried again. */
    void aborted(String test);

    /** A set-up that fails has the name of its class, and has not started. */
    void failed(String test, @Nullable Throwable thrown);
}
