package dev.mutastic.core.engine.verdict;

import dev.mutastic.events.model.FailureOrigin;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the tests made of one mutant. Tests are named {@code com.example.PricingTest#method}.
 *
 * @param coveredBy the tests that reach it, each once, in no particular order
 * @param caught how a test failed; only when killed
 * @param hang how a test did not finish; only for a timeout
 * @param skip only when ignored
 * @param differed whether any test gave it an input on which it may compute something else
 * @param differedIn for a missed mutant, the tests that gave it such an input, cheapest first
 * @param cached whether an earlier run found it
 * @param reasons the steps that led to it, in words
 */
public record Verdict(
        Status status,
        List<String> coveredBy,
        @Nullable Catch caught,
        @Nullable Hang hang,
        @Nullable Skip skip,
        boolean differed,
        int testsRun,
        long durationMs,
        Rechecked rechecked,
        List<String> differedIn,
        boolean cached,
        List<String> reasons) {
    /** For a mutant that no test reaches. */
    public static final Verdict NOT_COVERED =
            new Verdict(Status.NO_COVERAGE, List.of(), null, null, null, false, 0, 0);

    /** For a mutant that is set aside, and never run. */
    public static Verdict skipped(@Nullable Skip skip) {
        return new Verdict(Status.IGNORED, List.of(), null, null, skip, false, 0, 0);
    }

    /** With nothing from a second look. */
    public Verdict(
            Status status,
            List<String> coveredBy,
            @Nullable Catch caught,
            @Nullable Hang hang,
            @Nullable Skip skip,
            boolean differed,
            int testsRun,
            long durationMs) {
        this(
                status,
                coveredBy,
                caught,
                hang,
                skip,
                differed,
                testsRun,
                durationMs,
                Rechecked.NOT,
                List.of(),
                false,
                List.of());
    }

    public Verdict with(Rechecked other, List<String> tests) {
        return copy(coveredBy, other, tests, cached, reasons);
    }

    public Verdict withCoveredBy(List<String> tests) {
        return copy(tests, rechecked, differedIn, cached, reasons);
    }

    public Verdict foundBy(boolean earlierRun, List<String> steps) {
        return copy(coveredBy, rechecked, differedIn, earlierRun, steps);
    }

    private Verdict copy(
            List<String> coveredBy,
            Rechecked rechecked,
            List<String> differedIn,
            boolean cached,
            List<String> reasons) {
        return new Verdict(
                status,
                coveredBy,
                caught,
                hang,
                skip,
                differed,
                testsRun,
                durationMs,
                rechecked,
                differedIn,
                cached,
                reasons);
    }

    /**
     * What came of running the tests more than once.
     *
     * @param caughtByAll empty without the kill matrix
     * @param unconfirmedCatchBy a test whose catch did not repeat
     * @param falseCatchBy a test whose catch was withdrawn, as it also fails with no mutant in
     * @param caughtInTail whether the mutant was missed at first
     * @param leftOutTests if it is not covered, the flaky and failing tests that reach it
     */
    public record Rechecked(
            List<String> caughtByAll,
            @Nullable String unconfirmedCatchBy,
            @Nullable String falseCatchBy,
            boolean caughtInTail,
            List<String> leftOutTests) {
        public static final Rechecked NOT = new Rechecked(List.of(), null, null, false, List.of());

        public Rechecked withoutFalseCatch() {
            return new Rechecked(caughtByAll, unconfirmedCatchBy, null, caughtInTail, leftOutTests);
        }
    }

    /** A test's failure, with the class of what was thrown. */
    public record Catch(String test, String exception, FailureOrigin origin) {}

    /**
     * A test that did not finish.
     *
     * @param where the innermost frame of the project's code, as a stack trace prints it, or empty
     * @param bySteps true if the step budget stopped it, false if the clock did
     */
    public record Hang(String test, String where, boolean bySteps) {}
}
