package dev.mutastic.core.engine.schedule;

import dev.mutastic.core.engine.policy.Reason;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.BrokenMutants;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.events.model.FailureOrigin;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import dev.mutastic.events.model.Status;
import dev.mutastic.worker.protocol.Failure;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Puts what the suites made of a mutant into one verdict. */
final class Verdicts {

    private final MutantProgress progress;
    private final Mutant mutant;
    private final List<Suite> suites;

    private Verdicts(MutantProgress progress, List<Suite> suites) {
        this.progress = progress;
        this.mutant = progress.mutant();
        this.suites = suites;
    }

    static Verdict of(MutantProgress progress, List<Suite> suites, boolean killMatrix) {
        return new Verdicts(progress, suites).verdict(killMatrix);
    }

    private Verdict verdict(boolean killMatrix) {
        Verdict plain = plainVerdict();
        Verdict.Catch first = plain.caught();
        Set<String> all = new LinkedHashSet<>();
        if (killMatrix && first != null) {
            all.add(first.test());
            Set<String> coveredBy = Set.copyOf(plain.coveredBy());
            progress.catches().stream()
                    .filter(caught -> !caught.isFalse())
                    .map(caught -> testName(caught.failure(), coveredBy))
                    .filter(coveredBy::contains)
                    .forEach(all::add);
        }
        return plain.with(
                        new Verdict.Rechecked(
                                List.copyOf(all),
                                progress.unconfirmedCatchBy(),
                                progress.falseCatchBy(),
                                progress.isInTail() && (first != null || plain.hang() != null),
                                plain.status() == Status.NO_COVERAGE
                                        ? leftOutReaching()
                                        : List.of()),
                        plain.status() == Status.SURVIVED ? differedIn(plain) : List.of())
                .foundBy(
                        progress.isReused(),
                        progress.reasons().stream().map(Reason::text).toList());
    }

    private List<String> differedIn(Verdict plain) {
        return suites.stream()
                .flatMap(suite -> suite.coverage().differedIn(progress.number()))
                .distinct()
                .filter(Set.copyOf(plain.coveredBy())::contains)
                .toList();
    }

    private List<String> leftOutReaching() {
        return suites.stream()
                .flatMap(suite -> suite.coverage().leftOutReaching(progress.number()))
                .distinct()
                .sorted()
                .toList();
    }

    private Verdict plainVerdict() {
        Failure failure = progress.catches().isEmpty() ? null : progress.catches().get(0).failure();
        Set<String> coveredBy = new LinkedHashSet<>();
        boolean differed = false;
        for (Suite suite : suites) {
            suite.coverage()
                    .coveredBy(progress.number())
                    .forEach(
                            (id, name) -> {
                                if (!suite.tests().isLeftOut(id)) {
                                    coveredBy.add(name);
                                }
                            });
            differed |= suite.coverage().differed(progress.number());
        }
        Skip skip = skip(failure);
        long millis = TimeUnit.NANOSECONDS.toMillis(progress.nanos());
        if (skip != null) {
            return new Verdict(
                    Status.IGNORED,
                    List.of(),
                    null,
                    null,
                    skip,
                    differed,
                    progress.testsRun(),
                    millis);
        }
        if (failure == null) {
            Status status = coveredBy.isEmpty() ? Status.NO_COVERAGE : Status.SURVIVED;
            return new Verdict(
                    status,
                    List.copyOf(coveredBy),
                    null,
                    null,
                    null,
                    differed,
                    progress.testsRun(),
                    millis);
        }
        String test = testName(failure, coveredBy);
        if (coveredBy.isEmpty()) {
            coveredBy.add(test);
        }
        boolean bySteps = failure.kind == Failure.Kind.OUT_OF_STEPS;
        if (bySteps || failure.kind == Failure.Kind.OUT_OF_TIME) {
            Verdict.Hang hang = new Verdict.Hang(test, failure.where, bySteps);
            return new Verdict(
                    Status.TIMEOUT,
                    List.copyOf(coveredBy),
                    null,
                    hang,
                    null,
                    true,
                    progress.testsRun(),
                    millis);
        }
        String thrown =
                failure.exceptions.isEmpty()
                        ? failure.detail.lines().findFirst().orElse("")
                        : failure.exceptions.get(0);
        Verdict.Catch caught =
                new Verdict.Catch(test, thrown, FailureOrigin.valueOf(failure.thrower.name()));
        return new Verdict(
                Status.KILLED,
                List.copyOf(coveredBy),
                caught,
                null,
                null,
                true,
                progress.testsRun(),
                millis);
    }

    private @Nullable Skip skip(@Nullable Failure failure) {
        if (failure != null && failure.kind == Failure.Kind.REFUSED) {
            return new Skip(SkipKind.UNVIABLE, "it would " + failure.detail);
        }
        if (failure != null) {
            return BrokenMutants.skip(mutant, failure.exceptions);
        }
        return suites.stream()
                .flatMap(suite -> suite.coverage().readers().obstacle(progress.number()).stream())
                .findFirst()
                .map(why -> new Skip(SkipKind.UNVIABLE, why))
                .orElse(null);
    }

    /** A class's set-up fails for all of its tests, so one of those is named. */
    private static String testName(Failure failure, Set<String> coveredBy) {
        if (failure.test.contains("#")) {
            return failure.test;
        }
        return coveredBy.stream()
                .filter(name -> name.startsWith(failure.test))
                .sorted()
                .findFirst()
                .or(() -> coveredBy.stream().sorted().findFirst())
                .orElse(failure.test);
    }
}
