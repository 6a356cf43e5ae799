package dev.mutastic.core.verdict;

import dev.mutastic.core.instrument.Instrumenter;
import dev.mutastic.core.model.FailureOrigin;
import dev.mutastic.core.model.Skip;
import dev.mutastic.core.model.SkipKind;
import dev.mutastic.core.model.Status;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.operator.SourceChange;
import dev.mutastic.core.trial.Suite;
import dev.mutastic.core.verdict.Precedents.Catch;
import dev.mutastic.worker.protocol.Failure;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What is known so far of one mutant, across the suites that reach it. */
final class Docket {
    private static final Pattern LINKAGE_ERROR =
            Pattern.compile(
                    "java\\.lang\\.(NoSuchMethod|NoSuchField|NoClassDefFound|IllegalAccess"
                            + "|IncompatibleClassChange|Instantiation|BootstrapMethod)Error");

    private final Mutant mutant;
    private final int number;
    private final Set<Suite> heardBy = new HashSet<>();
    private final List<Catch> catches = new ArrayList<>();
    private final Set<String> withdrawn = new HashSet<>();
    private @Nullable String unconfirmedCatchBy;
    private @Nullable String falseCatchBy;
    private final Trail trail = new Trail();
    private boolean recalled;
    private boolean inTail;
    private int testsRun;
    private long nanos;
    private long tailNanos;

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

    Trail trail() {
        return trail;
    }

    /** The catch that counts, if there is one. */
    @Nullable Catch caught() {
        return catches.isEmpty() ? null : catches.get(0);
    }

    /** Takes over an earlier run's decision, so that no suite need hear the case. */
    void recall(List<Suite> suites, @Nullable Catch caught) {
        recalled = true;
        heardBy.addAll(suites);
        if (caught != null) {
            catches.add(caught);
        }
    }

    static boolean isKill(Failure failure) {
        return failure.kind == Failure.Kind.THREW || failure.kind == Failure.Kind.EXITED;
    }

    boolean awaits(Suite suite, boolean everyCatch) {
        return !heardBy.contains(suite)
                && (catches.isEmpty() || (everyCatch && isKill(catches.get(0).failure())));
    }

    void heard(Suite suite, List<Failure> failures, int tests, long took) {
        heardBy.add(suite);
        failures.forEach(failure -> catches.add(new Catch(suite, failure)));
        if (inTail) {
            tailNanos += took;
        } else {
            testsRun += tests;
            nanos += took;
        }
    }

    void unconfirmed(String test) {
        unconfirmedCatchBy = unconfirmedCatchBy == null ? test : unconfirmedCatchBy;
    }

    void falselyCaught(String test) {
        falseCatchBy = falseCatchBy == null ? test : falseCatchBy;
    }

    /**
     * Opens the case again if its catcher has since been left out. Only once for each test, since
     * one that is left out still runs with its suite, and a mutant can still make it hang.
     */
    boolean withdrawFalseCatch() {
        if (catches.isEmpty()
                || !catches.get(0).isFalse()
                || !withdrawn.add(catches.get(0).failure().id)) {
            return false;
        }
        falselyCaught(catches.get(0).failure().test);
        catches.forEach(caught -> heardBy.remove(caught.suite()));
        catches.clear();
        if (recalled) {
            heardBy.clear();
            recalled = false;
        }
        return true;
    }

    /** Opens the case again if nothing has caught it, the first time that this is asked. */
    boolean enterTail() {
        if (inTail || !catches.isEmpty()) {
            return false;
        }
        inTail = true;
        heardBy.clear();
        return true;
    }

    boolean isInTail() {
        return inTail;
    }

    long tailNanos() {
        return tailNanos;
    }

    Verdict verdict(List<Suite> suites, Instrumenter instrumenter, boolean killMatrix) {
        Verdict plain = plainVerdict(suites, instrumenter);
        Verdict.Catch first = plain.caught();
        Set<String> all = new LinkedHashSet<>();
        if (killMatrix && first != null) {
            all.add(first.test());
            Set<String> coveredBy = Set.copyOf(plain.coveredBy());
            catches.stream()
                    .filter(caught -> !caught.isFalse())
                    .map(caught -> testName(caught.failure(), coveredBy))
                    .filter(coveredBy::contains)
                    .forEach(all::add);
        }
        return plain.with(
                        new Verdict.Rechecked(
                                List.copyOf(all),
                                unconfirmedCatchBy,
                                falseCatchBy,
                                inTail && (first != null || plain.hang() != null)),
                        plain.status() == Status.SURVIVED ? differedIn(suites, plain) : List.of())
                .asCached(recalled);
    }

    private List<String> differedIn(List<Suite> suites, Verdict plain) {
        return suites.stream()
                .flatMap(suite -> suite.coverage().differedIn(number))
                .distinct()
                .filter(Set.copyOf(plain.coveredBy())::contains)
                .toList();
    }

    private Verdict plainVerdict(List<Suite> suites, Instrumenter instrumenter) {
        Failure failure = catches.isEmpty() ? null : catches.get(0).failure();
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
        Skip skip = skip(failure, instrumenter);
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

    private @Nullable Skip skip(@Nullable Failure failure, Instrumenter instrumenter) {
        if (failure != null && failure.kind == Failure.Kind.REFUSED) {
            return new Skip(SkipKind.UNVIABLE, "it would " + failure.detail);
        }
        if (failure != null
                && mutant.wording().change() instanceof SourceChange.ByPlugin
                && failure.exceptions.stream().anyMatch(LINKAGE_ERROR.asMatchPredicate())) {
            return new Skip(
                    SkipKind.UNVIABLE,
                    "the plugin operator " + mutant.operator() + " made code that does not link");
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
