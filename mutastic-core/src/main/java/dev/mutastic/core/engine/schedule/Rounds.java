package dev.mutastic.core.engine.schedule;

import dev.mutastic.core.engine.flaky.FlakyAudit;
import dev.mutastic.core.engine.flaky.FlakyTests;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.project.Deadline;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.RunEstimated;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes every mutant to its first verdict, then to its last. One suite's JVMs are up at a time. */
public final class Rounds {
    private final List<SuiteSchedule> schedules;
    private final List<Suite> suites;
    private final List<MutantProgress> mutants;
    private final Rechecks rechecks;
    private final EarlierVerdicts earlier;
    private int running;

    /** The first suite may have a JVM up already. */
    public Rounds(
            List<SuiteSchedule> schedules,
            List<Mutant> mutants,
            Rechecks rechecks,
            EarlierVerdicts earlier) {
        this.schedules = schedules;
        this.suites = schedules.stream().map(SuiteSchedule::suite).toList();
        this.mutants =
                IntStream.range(0, mutants.size())
                        .mapToObj(i -> new MutantProgress(mutants.get(i), i))
                        .toList();
        this.rechecks = rechecks;
        this.earlier = earlier;
    }

    /**
     * @param pacing null for a run that is never cut short
     * @return whether every mutant has its last verdict
     */
    public boolean run(EngineListener listener, FlakyTests flaky, @Nullable Pacing pacing) {
        List<MutantProgress> waiting = open();
        Announcer announcer = new Announcer(this::verdictOf, listener);
        BiConsumer<MutantProgress, Boolean> tell =
                (mutant, provisional) ->
                        earlier.decided(
                                decision(mutant, announcer.first(mutant), provisional),
                                flaky.leftOut());
        mutants.stream()
                .filter(mutant -> !isDue(mutant))
                .forEach(mutant -> tell.accept(mutant, mayBeFlaky(mutant)));
        if (pacing == null) {
            round(waiting, mutant -> tell.accept(mutant, mayBeFlaky(mutant)));
            recheck();
        } else if (!paced(waiting, pacing, tell, announcer)) {
            reviseAfterCut(announcer, flaky);
            return false;
        }
        if (rechecks.tail() || !flaky.leftOut().isEmpty()) {
            mutants.forEach(announcer::reviseIfChanged);
        }
        return true;
    }

    /**
     * What {@link #run} would take. It tries a few mutants, and tells nobody their verdicts.
     *
     * @param nanos no trial starts after this time
     */
    public RunEstimated estimate(Isolation isolation, long nanos) {
        if (isolation == Isolation.JVM) {
            return new Forecaster(schedules, mutants).estimateReference();
        }
        List<MutantProgress> waiting = open();
        RunEstimated estimate =
                new Forecaster(schedules, waiting)
                        .estimate(
                                mutant -> {
                                    for (SuiteSchedule schedule : schedules) {
                                        if (schedule.isDue(mutant)) {
                                            switchTo(schedule);
                                            schedule.sample(mutant);
                                        }
                                    }
                                },
                                nanos);
        schedules.forEach(SuiteSchedule::endJvms);
        return estimate.with(
                RunEstimated.REUSED,
                (int) mutants.stream().filter(MutantProgress::isReused).count());
    }

    /** Gives the mutants that need a trial. */
    private List<MutantProgress> open() {
        earlier.open(suites);
        mutants.forEach(this::reuse);
        return mutants.stream().filter(this::isDue).toList();
    }

    /** False if the deadline cut it short. */
    private boolean paced(
            List<MutantProgress> waiting,
            Pacing pacing,
            BiConsumer<MutantProgress, Boolean> tell,
            Announcer announcer) {
        long start = System.nanoTime();
        Deadline deadline = pacing.deadline();
        Forecaster forecaster = new Forecaster(schedules, waiting);
        BiConsumer<MutantProgress, Boolean> judged =
                (mutant, provisional) -> {
                    tell.accept(mutant, provisional);
                    pacing.judged(mutant.mutant());
                    deadline.progressed();
                };
        Runnable endForecasts = forecaster.keepTelling(pacing);
        try {
            if (deadline.hasBudget()) {
                inBatches(waiting, pacing, forecaster, mutant -> judged.accept(mutant, false));
            } else {
                round(
                        waiting,
                        mutant -> {
                            forecaster.judged(mutant);
                            judged.accept(mutant, mayBeFlaky(mutant));
                        });
            }
            recheck();
            return true;
        } catch (RuntimeException e) {
            long now = System.nanoTime();
            pacing.cutShort(
                    deadline.excuse(e),
                    waiting.stream()
                            .filter(
                                    mutant ->
                                            !announcer.hasTold(mutant)
                                                    && mutant.nanosSinceFirstTrial(now)
                                                            > (now - start) / Tuning.CUT_OFF_SHARE)
                            .map(MutantProgress::mutant)
                            .toList());
            return false;
        } finally {
            endForecasts.run();
        }
    }

    /**
     * A catch by a test that may be flaky waits for the end of its batch, where that test is
     * checked.
     */
    private void inBatches(
            List<MutantProgress> waiting,
            Pacing pacing,
            Forecaster forecaster,
            Consumer<MutantProgress> stands) {
        Map<String, MutantProgress> notBegun = new HashMap<>();
        waiting.forEach(mutant -> notBegun.put(mutant.mutant().fingerprint(), mutant));
        Batches.forEach(
                pacing.order(waiting.stream().map(MutantProgress::mutant).toList()),
                schedules.stream().mapToInt(SuiteSchedule::lanes).max().orElse(1),
                pacing.deadline()::nanosLeft,
                batch -> {
                    pacing.deadline().check();
                    Queue<MutantProgress> held = new ConcurrentLinkedQueue<>();
                    round(
                            batch.stream()
                                    .map(
                                            mutant ->
                                                    Objects.requireNonNull(
                                                            notBegun.remove(mutant.fingerprint())))
                                    .toList(),
                            mutant -> {
                                forecaster.judged(mutant);
                                if (mayBeFlaky(mutant)) {
                                    held.add(mutant);
                                } else {
                                    stands.accept(mutant);
                                }
                            });
                    while (reopen(MutantProgress::withdrawFalseCatch)) {
                        round(
                                mutants.stream()
                                        .filter(
                                                mutant ->
                                                        !notBegun.containsKey(
                                                                mutant.mutant().fingerprint()))
                                        .toList(),
                                mutant -> {});
                    }
                    held.forEach(stands);
                });
    }

    private void recheck() {
        while (reopen(MutantProgress::withdrawFalseCatch)
                || (rechecks.tail() && reopen(MutantProgress::enterTail))) {
            round(mutants, mutant -> {});
        }
    }

    private void reviseAfterCut(Announcer announcer, FlakyTests flaky) {
        reopen(MutantProgress::withdrawFalseCatch);
        for (MutantProgress mutant : mutants.stream().filter(announcer::hasTold).toList()) {
            if (isDue(mutant) && !mutant.isInTail()) {
                announcer.reviseToUntried(mutant);
                // So that the cache hears of the flaky test.
                earlier.decided(decision(mutant, verdictOf(mutant), true), flaky.leftOut());
            } else if (rechecks.tail() || !flaky.leftOut().isEmpty()) {
                announcer.reviseIfChanged(mutant);
            }
        }
    }

    private boolean isDue(MutantProgress mutant) {
        return schedules.stream().anyMatch(schedule -> schedule.isDue(mutant));
    }

    public List<EarlierVerdicts.Decision> lastDecisions() {
        return mutants.stream().map(mutant -> decision(mutant, verdictOf(mutant), false)).toList();
    }

    /** What each mutant took in the survivor tail, by fingerprint. */
    public Map<String, Long> tailNanos() {
        return mutants.stream()
                .filter(MutantProgress::isInTail)
                .collect(
                        Collectors.toMap(
                                mutant -> mutant.mutant().fingerprint(),
                                MutantProgress::tailNanos));
    }

    private void reuse(MutantProgress mutant) {
        EarlierVerdicts.Earlier found = earlier.find(mutant.mutant(), mutant.number()).orElse(null);
        if (found == null) {
            return;
        }
        EarlierVerdicts.Catch caught = found.caught();
        if (caught != null) {
            schedules.get(suites.indexOf(caught.suite())).learn(mutant.mutant(), caught.failure());
        }
        if (found.holds()) {
            mutant.reuse(suites, caught);
        }
    }

    private boolean reopen(Predicate<MutantProgress> attempt) {
        boolean any = false;
        for (MutantProgress mutant : mutants) {
            any |= attempt.test(mutant);
        }
        return any;
    }

    /** {@code decided} hears of each mutant that no further suite need judge. */
    private void round(List<MutantProgress> some, Consumer<MutantProgress> decided) {
        for (SuiteSchedule schedule : schedules) {
            List<MutantProgress> due = some.stream().filter(schedule::isDue).toList();
            if (!due.isEmpty()) {
                switchTo(schedule);
                schedule.judge(
                        due,
                        mutant -> {
                            if (!isDue(mutant)) {
                                decided.accept(mutant);
                            }
                        });
            }
        }
    }

    private void switchTo(SuiteSchedule schedule) {
        if (schedule != schedules.get(running)) {
            schedules.get(running).endJvms();
            running = schedules.indexOf(schedule);
        }
    }

    private Verdict verdictOf(MutantProgress mutant) {
        return Verdicts.of(mutant, suites, rechecks.killMatrix());
    }

    private static boolean mayBeFlaky(MutantProgress mutant) {
        EarlierVerdicts.Catch caught = mutant.caught();
        return caught != null
                && caught.suite().tests().withId(caught.failure().id).stream()
                        .anyMatch(unit -> FlakyAudit.isSuspect(caught.suite().tests(), unit));
    }

    private static EarlierVerdicts.Decision decision(
            MutantProgress mutant, Verdict verdict, boolean provisional) {
        return new EarlierVerdicts.Decision(
                mutant.mutant(),
                mutant.number(),
                verdict,
                mutant.caught(),
                mutant.whatRan(),
                provisional);
    }
}
