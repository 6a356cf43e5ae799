package dev.mutastic.core.engine.schedule;

import dev.mutastic.events.RunEstimated;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Forecasts the time of the waiting mutants, for an estimate and for a run's progress. Each is
 * weighed by its plan, and scaled by what the judged ones with the same start really took.
 */
final class CostModel {
    /** A plan counts as so many measurements, so that one odd mutant does not set the scale. */
    private static final int TRUST_IN_PLANS = 2;

    /**
     * @param standsFor how many mutants, itself included, since not all are planned
     */
    record Entry(int number, String className, int standsFor, PlannedCost cost) {}

    private final List<Entry> entries;

    CostModel(List<Entry> entries) {
        this.entries = entries;
    }

    /**
     * Spread over cheap and dear plans, with each kind of start early, as there may be no time for
     * all.
     */
    List<Integer> sample(int size) {
        List<List<Integer>> byStart = new ArrayList<>();
        for (List<Entry> kind : byStart().values()) {
            List<Entry> sorted =
                    kind.stream()
                            .sorted(Comparator.comparingDouble(entry -> entry.cost().nanos()))
                            .toList();
            // From 1, 2, 3 and so on, reversing the bits gives 1/2, 1/4, 3/4, 1/8 and so on.
            byStart.add(
                    IntStream.rangeClosed(1, size)
                            .mapToObj(
                                    turn ->
                                            sorted.get(
                                                            (int)
                                                                    ((Integer.toUnsignedLong(
                                                                                            Integer
                                                                                                    .reverse(
                                                                                                            turn))
                                                                                    * sorted.size())
                                                                            >>> 32))
                                                    .number())
                            .distinct()
                            .toList());
        }
        return Batches.inTurns(byStart).stream().limit(size).toList();
    }

    /**
     * @param took the worker's nanoseconds on each mutant that shows what its kind costs, by number
     * @param waits tells by its number whether a mutant is still to be tried
     * @param speed how many workers' time passes at once
     */
    RunEstimated forecast(Map<Integer, Long> took, IntPredicate waits, double speed) {
        Map<String, Sum> classes = new HashMap<>();
        Map<String, Sum> tests = new HashMap<>();
        Sum all = new Sum();
        for (List<Entry> kind : byStart().values()) {
            double scale = scaleOf(kind, took) / speed;
            for (Entry entry : kind) {
                if (waits.test(entry.number())) {
                    double nanos = entry.standsFor() * entry.cost().nanos() * scale;
                    all.add(entry, nanos);
                    classes.computeIfAbsent(entry.className(), name -> new Sum()).add(entry, nanos);
                    entry.cost()
                            .testShares()
                            .forEach(
                                    (test, share) ->
                                            tests.computeIfAbsent(test, name -> new Sum())
                                                    .add(entry, nanos * share));
                }
            }
        }
        return RunEstimated.of(
                        all.millis(),
                        classes.entrySet().stream()
                                .map(each -> each.getValue().ofClass(each.getKey())),
                        tests.entrySet().stream()
                                .map(each -> each.getValue().ofTest(each.getKey())))
                .with(RunEstimated.TO_TRY, all.mutants);
    }

    private static double scaleOf(List<Entry> kind, Map<Integer, Long> took) {
        double planned =
                TRUST_IN_PLANS
                        * kind.stream()
                                .mapToDouble(entry -> entry.cost().nanos())
                                .average()
                                .orElse(1);
        double real = planned;
        for (Entry entry : kind) {
            Long nanos = took.get(entry.number());
            if (nanos != null) {
                planned += entry.cost().nanos();
                real += nanos;
            }
        }
        return real / planned;
    }

    private Map<PlannedCost.Start, List<Entry>> byStart() {
        return entries.stream()
                .collect(
                        Collectors.groupingBy(
                                entry -> entry.cost().start(), TreeMap::new, Collectors.toList()));
    }

    private static final class Sum {
        private final Map<PlannedCost.Start, Double> nanos = new EnumMap<>(PlannedCost.Start.class);
        private int mutants;

        void add(Entry entry, double more) {
            mutants += entry.standsFor();
            nanos.merge(entry.cost().start(), more, Double::sum);
        }

        long millis() {
            return Math.round(nanos.values().stream().mapToDouble(each -> each).sum() / 1e6);
        }

        RunEstimated.Expense ofClass(String name) {
            String start =
                    Collections.max(nanos.entrySet(), Map.Entry.comparingByValue()).getKey().words;
            String why =
                    "has "
                            + count()
                            + " to try"
                            + (start.isEmpty() ? "" : ", and trials that each need " + start);
            return new RunEstimated.Expense(
                    name, mutants, millis(), why, "mutastic.excludes=" + name);
        }

        RunEstimated.Expense ofTest(String name) {
            return new RunEstimated.Expense(
                    name,
                    mutants,
                    millis(),
                    "may run for " + count(),
                    "mutastic.excludeTests=" + name);
        }

        private String count() {
            return mutants == 1 ? "1 mutant" : mutants + " mutants";
        }
    }
}
