package dev.mutastic.core.verdict;

import dev.mutastic.core.instrument.Instrumenter;
import dev.mutastic.core.model.FailureOrigin;
import dev.mutastic.core.model.Skip;
import dev.mutastic.core.model.SkipKind;
import dev.mutastic.core.model.Status;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.trial.Lane;
import dev.mutastic.core.trial.Suite;
import dev.mutastic.worker.protocol.Failure;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What is known so far of one mutant, across the suites that reach it. */
final class Docket {
    private final Mutant mutant;
    private final int number;
    private @Nullable Failure failure;

    private int testsRun;
    private long nanos;

    Docket(Mutant mutant, int number) {
        this.mutant = mutant;
        this.number = number;
    }

    Mutant mutant() {
        return mutant;
    }

    int number() {
        return number;
    }

    boolean isOpen() {
        return failure == null;
    }

    void hear(Suite suite, Judge judge, Lane lane, TestOrder order) {
        long start = System.nanoTime();
        Hearing hearing = new Hearing(lane, mutant, number);
        while (true) {
            try {
                failure = judge.decide(hearing).orElse(null);
                break;
            } catch (FalseCatch leftOut) {
                // The test is out of the way now.
            }
        }
        if (failure != null) {

            suite.coverage().unitsOf(failure.id).stream()
                    .limit(1)
                    .forEach(unit -> order.learn(mutant.site(), unit));
        }

        testsRun += hearing.testsRun();
        nanos += System.nanoTime() - start;
    }

    Verdict verdict(List<Suite> suites, Instrumenter instrumenter) {
        Set<String> coveredBy = new LinkedHashSet<>();
        boolean differed = false;
        for (Suite suite : suites) {
            suite.coverage()
                    .coveredBy(number)
                    .forEach(
                            (id, name) -> {
                                if (!suite.isLeftOut(id)) {
                                    coveredBy.add(name);
                                }
                            });
            differed |= suite.coverage().differed(number);
        }
        Skip skip = skip(instrumenter);
        long millis = TimeUnit.NANOSECONDS.toMillis(nanos);
        if (skip != null) {
            return new Verdict(
                    Status.IGNORED, List.of(), null, null, skip, differed, testsRun, millis);
        }
        if (failure == null) {
            Status status = coveredBy.isEmpty() ? Status.NO_COVERAGE : Status.SURVIVED;
            return new Verdict(
                    status, List.copyOf(coveredBy), null, null, null, differed, testsRun, millis);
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
                    testsRun,
                    millis);
        }
        String thrown =
                failure.exceptions.isEmpty()
                        ? failure.detail.lines().findFirst().orElse("")
                        : failure.exceptions.get(0);
        Verdict.Catch caught =
                new Verdict.Catch(test, thrown, FailureOrigin.valueOf(failure.thrower.name()));
        return new Verdict(
                Status.KILLED, List.copyOf(coveredBy), caught, null, null, true, testsRun, millis);
    }

    private @Nullable Skip skip(Instrumenter instrumenter) {
        if (failure != null && failure.kind == Failure.Kind.REFUSED) {
            return new Skip(SkipKind.UNVIABLE, "it would delete " + failure.detail);
        }
        if (instrumenter.isRewritten(mutant.site().method())) {
            return new Skip(
                    SkipKind.UNVIABLE, "a class loader rewrites this method as it loads it");
        }
        return null;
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
