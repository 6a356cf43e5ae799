package dev.mutastic.core.engine.schedule;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.RunEstimated;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Feeds the {@link CostModel} from one run. It plans nothing until it is first asked. */
final class Forecaster {
    private static final long EVERY_MILLIS = 1_000;

    private final List<SuiteSchedule> schedules;
    private final List<MutantProgress> waiting;
    private final Map<Integer, Long> took = new ConcurrentHashMap<>();
    private @Nullable CostModel model;

    Forecaster(List<SuiteSchedule> schedules, List<MutantProgress> waiting) {
        this.schedules = schedules;
        this.waiting = waiting;
    }

    void judged(MutantProgress mutant) {
        took.put(mutant.number(), mutant.nanos());
    }

    /**
     * Tells the pacing every second what is left.
     *
     * @return ends that
     */
    Runnable keepTelling(Pacing pacing) {
        ScheduledExecutorService ticker =
                Executors.newSingleThreadScheduledExecutor(
                        task -> {
                            Thread thread = new Thread(task, "mutastic-forecast");
                            thread.setDaemon(true);
                            return thread;
                        });
        ticker.scheduleWithFixedDelay(
                () -> {
                    RunEstimated left =
                            model().forecast(took, number -> !took.containsKey(number), width());
                    long allowed =
                            TimeUnit.NANOSECONDS.toMillis(
                                    Math.max(0, pacing.deadline().nanosLeft()));
                    pacing.expect(
                            left.with(
                                    RunEstimated.ESTIMATED_MS,
                                    Math.min(allowed, left.get(RunEstimated.ESTIMATED_MS))));
                },
                Tuning.FIRST_FORECAST_MILLIS,
                EVERY_MILLIS,
                TimeUnit.MILLISECONDS);
        return ticker::shutdownNow;
    }

    /**
     * What all the waiting mutants would take, after trying a few of them, one at a time.
     *
     * @param nanos no trial starts after this time
     */
    RunEstimated estimate(Consumer<MutantProgress> judge, long nanos) {
        Map<Integer, MutantProgress> byNumber =
                waiting.stream()
                        .collect(Collectors.toMap(MutantProgress::number, mutant -> mutant));
        List<Integer> sample =
                model().sample(
                                Math.min(
                                        Tuning.MOST_SAMPLED,
                                        1 + waiting.size() / Tuning.SAMPLE_SHARE));
        long start = System.nanoTime();
        long warmUpNanos = 0;
        for (int turn = 0; turn < sample.size() && System.nanoTime() - start < nanos; turn++) {
            MutantProgress mutant = Objects.requireNonNull(byNumber.get(sample.get(turn)));
            judge.accept(mutant);
            if (turn == 0) {
                // It pays for the change to the switched classes, as a run does only once.
                warmUpNanos = System.nanoTime() - start;
            } else {
                judged(mutant);
            }
        }
        double speed =
                1
                        + (Math.min(width(), Runtime.getRuntime().availableProcessors()) - 1)
                                * Tuning.FURTHER_WORKER;
        return model().forecast(took, number -> true, speed)
                .plus(RunEstimated.of(TimeUnit.NANOSECONDS.toMillis(warmUpNanos)))
                .with(RunEstimated.TO_TRY, waiting.size());
    }

    /** The same for the reference mode, whose every trial is all the tests in new JVMs. */
    RunEstimated estimateReference() {
        PlannedCost each =
                PlannedCost.of(
                        schedules.stream()
                                .map(
                                        schedule ->
                                                new PlannedCost.Planned(
                                                        schedule.suite().state(),
                                                        new Trial(
                                                                Trial.CONTROL,
                                                                Freshness.JVM,
                                                                Selection.SUITE)))
                                .toList());
        return new CostModel(waiting.stream().map(mutant -> entry(mutant, 1, each)).toList())
                .forecast(took, number -> true, width());
    }

    private int width() {
        return Math.max(
                1,
                Math.min(
                        waiting.size(),
                        schedules.stream().mapToInt(SuiteSchedule::lanes).min().orElse(1)));
    }

    private CostModel model() {
        if (model == null) {
            Map<Boolean, List<MutantProgress>> warm =
                    waiting.stream()
                            .collect(
                                    Collectors.partitioningBy(
                                            mutant ->
                                                    mutant.mutant().annotation() == null
                                                            && schedules.stream()
                                                                    .allMatch(
                                                                            schedule ->
                                                                                    schedule.suite()
                                                                                                    .coverage()
                                                                                                    .needs(
                                                                                                            mutant
                                                                                                                    .number())
                                                                                            == Freshness
                                                                                                    .WARM)));
            // Planned apart, so that a few slow mutants are not lost among many quick ones.
            model = new CostModel(warm.values().stream().flatMap(this::plan).toList());
        }
        return model;
    }

    private Stream<CostModel.Entry> plan(List<MutantProgress> mutants) {
        int stride = 1 + mutants.size() / Tuning.MOST_PLANNED;
        return IntStream.iterate(0, at -> at < mutants.size(), at -> at + stride)
                .mapToObj(
                        at -> {
                            MutantProgress mutant = mutants.get(at);
                            return entry(
                                    mutant,
                                    Math.min(stride, mutants.size() - at),
                                    PlannedCost.of(
                                            schedules.stream()
                                                    .flatMap(schedule -> schedule.plan(mutant))
                                                    .toList()));
                        });
    }

    private static CostModel.Entry entry(MutantProgress mutant, int standsFor, PlannedCost cost) {
        return new CostModel.Entry(
                mutant.number(),
                PlannedCost.topLevel(mutant.mutant().site().owner().name()),
                standsFor,
                cost);
    }
}
