package dev.mutastic.core.engine.reference;

import dev.mutastic.core.engine.verdict.BrokenMutants;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import dev.mutastic.events.model.Status;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Puts judgements into the words of a verdict.
 *
 * @param obstacles why some test cannot be given a mutant
 */
record ReferenceVerdicts(
        UnmutatedTests baseline, boolean killMatrix, Function<Mutant, Optional<String>> obstacles) {

    private static final List<String> STEPS =
            List.of("the reference mode runs the project's own tests in a new JVM");

    /**
     * @param allReaching the tests that reach the mutant, where none failed; left-out ones too
     * @param falseCatchBy the flaky test that seemed to catch it
     */
    Verdict of(
            Mutant mutant,
            Judgement judgement,
            List<String> allReaching,
            @Nullable String falseCatchBy,
            boolean inTail) {
        Predicate<String> isLeftOut = baseline.leftOut()::contains;
        List<String> reaching = allReaching.stream().filter(isLeftOut.negate()).toList();
        List<String> failed =
                judgement.failures().stream().map(baseline::nameOf).distinct().toList();
        Status status = reaching.isEmpty() ? Status.NO_COVERAGE : Status.SURVIVED;
        Verdict.Catch caught = null;
        Verdict.Hang hang = null;
        Skip skip = null;
        if (failed.isEmpty()) {
            skip =
                    obstacles
                            .apply(mutant)
                            .map(why -> new Skip(SkipKind.UNVIABLE, why))
                            .orElse(null);
            status = skip == null ? status : Status.IGNORED;
        } else {
            TestFailure first = judgement.failures().get(0);
            if (first.kind() == TestFailure.Kind.REJECTED) {
                throw new SetupException(
                        "The JVM rejected a class with mutant %s (%s) in it:\n%sThat is no test's doing. Leave its operator out with mutastic.operators, and please report this."
                                .formatted(
                                        mutant.id(),
                                        mutant.operator(),
                                        first.causes().get(0).indent(4)));
            }
            skip =
                    first.kind() == TestFailure.Kind.REFUSED
                            ? new Skip(SkipKind.UNVIABLE, "it would " + first.causes().get(0))
                            : BrokenMutants.skip(mutant, first.causes());
            if (skip != null) {
                status = Status.IGNORED;
            } else if (first.kind() == TestFailure.Kind.HUNG) {
                status = Status.TIMEOUT;
                hang = new Verdict.Hang(failed.get(0), "", false);
            } else {
                status = Status.KILLED;
                caught = new Verdict.Catch(failed.get(0), first.causes().get(0), first.origin());
            }
        }
        List<String> coveredBy = failed.isEmpty() ? reaching : failed;
        return new Verdict(
                        status,
                        skip == null ? coveredBy : List.of(),
                        caught,
                        hang,
                        skip,
                        status != Status.NO_COVERAGE,
                        judgement.testsRun(),
                        TimeUnit.NANOSECONDS.toMillis(judgement.nanos()))
                .with(
                        new Verdict.Rechecked(
                                killMatrix && caught != null ? failed : List.of(),
                                judgement.unconfirmed(),
                                falseCatchBy,
                                inTail,
                                status == Status.NO_COVERAGE ? allReaching : List.of()),
                        status == Status.SURVIVED ? reaching : List.of())
                .foundBy(false, STEPS);
    }
}
