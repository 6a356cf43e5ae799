package dev.mutastic.core.advice.trace;

import dev.mutastic.core.advice.oracle.Strictness;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one test did differently with a mutant. Unless the outcome is {@code CHANGED}, nothing is
 * said to differ. The lists are in the order of events, and cut short at a few entries.
 *
 * @param test {@code com.example.PricingTest#method}
 * @param firstValue the first value that differed; null if only the path did, or if it lies beyond
 *     what was kept of a very long trace
 * @param firstBranch the first branch that went another way
 * @param received what main code returned or threw to test code, where that differed; returned
 *     objects whose fields differ are in {@code fields}
 * @param fields the fields of main code that ended the test with another value
 * @param callsOut the calls to mocks, streams, writers, loggers and callbacks that differed
 * @param assertions the strictest assertion that the test ran at all
 */
public record Trace(
        String test,
        Outcome outcome,
        @Nullable TraceChange firstValue,
        @Nullable TraceChange firstBranch,
        List<Received> received,
        List<Field> fields,
        List<TraceChange> callsOut,
        Strictness assertions) {

    /** Only the first two are evidence. */
    public enum Outcome {
        /** It passed, and did exactly the same. */
        SAME,
        /** It passed, though its trace changed. */
        CHANGED,
        /** Two runs with no mutant in differ from each other. */
        UNSTEADY,
        /** It failed, did not end or could not be run alone, with or without the mutant. */
        UNKNOWN
    }

    /**
     * A differing value that reached the test.
     *
     * @param change a {@code RETURN} or {@code THROW}, placed at the call in the test; or an {@code
     *     ASSERTION} that passed on either value; or a {@code CALL_OUT} that the test verifies
     * @param check the strictest assertion that took it or something computed from it. As the test
     *     passed, an exact one can only have taken a part of it.
     * @param checkedAt that assertion; null with {@code NONE}
     */
    public record Received(TraceChange change, Strictness check, @Nullable TracePlace checkedAt) {}

    /**
     * A field, or the array, collection or builder in it, that ended up different.
     *
     * @param change a {@code WRITE} or {@code UPDATE} with the final values, placed at the last
     *     write
     * @param type the class that declares it, as in {@code Order}
     * @param heldByTest whether test code made or was given the object; true for a static field
     * @param readAfterwards whether any code read it after its last write
     * @param check the strictest assertion that took its value
     * @param assertedSiblings the names of the object's other fields that the test asserted
     */
    public record Field(
            TraceChange change,
            String type,
            String name,
            boolean isStatic,
            boolean heldByTest,
            boolean readAfterwards,
            Strictness check,
            List<String> assertedSiblings) {}

    /** With nothing that differs. */
    public static Trace of(String test, Outcome outcome, Strictness assertions) {
        return new Trace(test, outcome, null, null, List.of(), List.of(), List.of(), assertions);
    }

    public boolean isEvidence() {
        return outcome == Outcome.SAME || outcome == Outcome.CHANGED;
    }
}
