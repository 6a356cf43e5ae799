package dev.mutastic.core.engine.schedule;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.trial.SuiteState;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.TestNames;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What a mutant's plan suggests that it will cost a worker.
 *
 * @param start the dearest start among its trials
 * @param testShares the test classes that take most of that time, each with its part from 0 to 1
 */
record PlannedCost(Start start, double nanos, Map<String, Double> testShares) {
    private static final int TESTS_KEPT = 5;

    /** What a trial needs before its first test. */
    enum Start {
        NOTHING(""),
        CLASSES("new classes"),
        RESTART("a restart of the application"),
        JVM("a new JVM");

        final String words;

        Start(String words) {
            this.words = words;
        }
    }

    /** A trial with its suite. */
    record Planned(SuiteState suite, Trial trial) {
        Start start() {
            if (trial.has(Trial.Option.RESTARTED)) {
                return Start.RESTART;
            }
            if (trial.needsNewJvm(suite.tests(), suite.loadersWork())) {
                return Start.JVM;
            }
            return trial.freshness() == Freshness.WARM ? Start.NOTHING : Start.CLASSES;
        }
    }

    /**
     * A miss passes every trial. A catch comes early in the first, which a control then repeats.
     */
    static PlannedCost of(List<Planned> plan) {
        Start dearest = Start.NOTHING;
        double nanos = Tuning.MUTANT_NANOS;
        Map<String, Double> byTest = new HashMap<>();
        for (int stage = 0; stage < plan.size(); stage++) {
            Planned planned = plan.get(stage);
            Start start = planned.start();
            dearest = Collections.max(List.of(dearest, start));
            List<TestUnit> units = planned.trial().selection().units(planned.suite().tests());
            nanos +=
                    (stage == 0 ? 2 - Tuning.MISSED_SHARE : Tuning.MISSED_SHARE)
                            * nanosToStart(start, units);
            for (int at = 0; at < units.size(); at++) {
                TestUnit unit = units.get(at);
                // Each test that passes makes it likelier that the rest will.
                double chance =
                        Tuning.MISSED_SHARE
                                + (stage == 0 ? (1 - Tuning.MISSED_SHARE) / (at + 1) : 0);
                double cost =
                        chance
                                * (Tuning.LAUNCH_NANOS
                                        + (start == Start.JVM ? unit.nanos() : unit.warmNanos()));
                byTest.merge(topLevel(TestNames.classOf(unit.name())), cost, Double::sum);
                nanos += cost;
            }
        }
        double total = nanos;
        return new PlannedCost(
                dearest,
                total,
                byTest.entrySet().stream()
                        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                        .limit(TESTS_KEPT)
                        .collect(
                                Collectors.toMap(
                                        Map.Entry::getKey, test -> test.getValue() / total)));
    }

    static String topLevel(String className) {
        int nested = className.indexOf('$', className.lastIndexOf('.') + 2);
        return nested < 0 ? className : className.substring(0, nested);
    }

    private static long nanosToStart(Start start, List<TestUnit> units) {
        return switch (start) {
            case NOTHING -> 0;
            case CLASSES -> Tuning.NEW_CLASSES_NANOS;
            // The libraries' code is loaded and compiled already.
            case RESTART -> Tuning.NEW_CLASSES_NANOS + slowestSetUp(units) / 4;
            case JVM -> Tuning.NEW_JVM_NANOS + slowestSetUp(units);
        };
    }

    private static long slowestSetUp(List<TestUnit> units) {
        return units.stream().mapToLong(unit -> unit.nanosAlone() - unit.nanos()).max().orElse(0);
    }
}
