package dev.mutastic.core.engine.reference;

import dev.mutastic.events.model.FailureOrigin;
import java.util.List;

/**
 * Why a run of the tests was not green.
 *
 * @param test the test or class that failed or was running; empty if none had started
 * @param causes the class of what was thrown and those of its causes, or else what happened
 */
record TestFailure(Kind kind, String test, List<String> causes, FailureOrigin origin) {

    /** Only after the first can the run go on. */
    enum Kind {
        THREW,
        /** The JVM or its test runner ended early. */
        CRASHED,
        HUNG,
        /** A class of the project did not verify. */
        REJECTED,
        /** It was stopped before it did what could not be undone. */
        REFUSED
    }

    static TestFailure of(Kind kind, String test, String cause) {
        return new TestFailure(kind, test, List.of(cause), FailureOrigin.UNKNOWN);
    }
}
