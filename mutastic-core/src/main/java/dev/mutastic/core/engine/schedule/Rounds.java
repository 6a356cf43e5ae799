package dev.mutastic.core.engine.schedule;

import dev.mutastic.core.engine.flaky.FlakyAudit;
import dev.mutastic.core.engine.flaky.FlakyTests;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.project.Rechecks;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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

    public void run(EngineListener listener, FlakyTests flaky) {
        earlier.open(suites);
        mutants.forEach(this::reuse);
        Announcer announcer = new Announcer(this::verdictOf, listener);
        Consumer<MutantProgress> ifDecided =
                mutant -> {
                    if (schedules.stream().noneMatch(schedule -> schedule.isDue(mutant))) {
                        earlier.decided(
                                decision(mutant, announcer.first(mutant), mayBeFlaky(mutant)),
                                flaky.leftOut());
                    }
                };
        mutants.forEach(ifDecided);
        round(ifDecided);
        while (reopen(MutantProgress::withdrawFalseCatch)
                || (rechecks.tail() && reopen(MutantProgress::enterTail))) {
            round(mutant -> {});
        }
        schedules.forEach(SuiteSchedule::endJvms);
        if (rechecks.tail() || !flaky.leftOut().isEmpty()) {
            mutants.forEach(announcer::reviseIfChanged);
        }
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

    private void round(Consumer<MutantProgress> judged) {
        for (SuiteSchedule schedule : schedules) {
            List<MutantProgress> due = mutants.stream().filter(schedule::isDue).toList();
            if (!due.isEmpty()) {
                if (schedule != schedules.get(running)) {
                    schedules.get(running).endJvms();
                    running = schedules.indexOf(schedule);
                }
                schedule.judge(due, judged);
            }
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
