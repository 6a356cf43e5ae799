package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.events.model.Status;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A mutant's result in the last run, for a run that leaves some test classes out. */
record StoredResult(Verdict verdict, StoredVerdict entry, Use use) {
    /** How much of it still holds. */
    enum Use {
        /** All of it, so no test is run on the mutant. */
        VERDICT,
        /** That the unaffected classes pass with the mutant in. The started ones may catch it. */
        PASSES,
        /** Only which of the unaffected tests reach the mutant. */
        COVERAGE
    }

    StoredResult as(Use other) {
        return new StoredResult(verdict, entry, other);
    }

    /**
     * The verdict of the whole suite.
     *
     * @param seen that of the started classes
     * @param loading the started tests in which an initialiser ran the mutant's code
     */
    Verdict joinedWith(Verdict seen, Predicate<String> unaffected, Set<String> loading) {
        Verdict base = use == Use.VERDICT ? verdict : seen;
        if (base.status() == Status.IGNORED) {
            return base;
        }
        // In the whole suite, the test that loaded the class last time is taken to do so again.
        boolean loadedBefore = verdict.coveredBy().stream().anyMatch(unaffected);
        Predicate<String> reaches =
                test ->
                        !loadedBefore
                                || !loading.contains(test)
                                || verdict.coveredBy().contains(test);
        List<String> coveredBy =
                join(verdict.coveredBy(), seen.coveredBy(), unaffected).filter(reaches).toList();
        if (base.status().caught()) {
            return base.withCoveredBy(coveredBy);
        }
        List<String> differedIn =
                use == Use.VERDICT
                        ? verdict.differedIn().stream().filter(coveredBy::contains).toList()
                        : join(verdict.differedIn(), seen.differedIn(), unaffected)
                                .filter(reaches)
                                .toList();
        return new Verdict(
                coveredBy.isEmpty() ? Status.NO_COVERAGE : Status.SURVIVED,
                coveredBy,
                null,
                null,
                null,
                base.differed() || !differedIn.isEmpty(),
                base.testsRun(),
                base.durationMs(),
                base.rechecked(),
                differedIn,
                base.cached(),
                base.reasons());
    }

    private static Stream<String> join(
            List<String> stored, List<String> seen, Predicate<String> unaffected) {
        return Stream.concat(
                stored.stream().filter(unaffected), seen.stream().filter(unaffected.negate()));
    }
}
