package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.worker.protocol.Result;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** With {@code -Dmutastic.trace}, writes a line to standard error for each trial. */
public final class TrialLog {
    private static final boolean ON = Boolean.getBoolean("mutastic.trace");

    private static final int FIELDS_SHOWN = 5;

    private TrialLog() {}

    /** Names the tests that need a new JVM, or leave something in a library. */
    public static void note(Suite suite) {
        for (TestUnit unit : ON ? suite.tests().all() : List.<TestUnit>of()) {
            List<String> writers =
                    suite.tests().libraries().writersOf(List.of(unit)).stream()
                            .map(suite.instrumenter()::nameOfCommand)
                            .distinct()
                            .toList();
            if (unit.failsOnProbes()) {
                System.err.println(
                        unit.name()
                                + " needs plain class files in a new JVM, as it fails with probes in");
            } else if (unit.stores()) {
                System.err.println(
                        unit.name() + " needs a new JVM, as it stores in " + unit.storedIn());
            } else if (unit.changesLibrary()) {
                System.err.println(
                        unit.name()
                                + " needs a new JVM for a miss, as it changes "
                                + unit.storedIn());
            } else if (unit.setsBean()) {
                System.err.println(
                        unit.name()
                                + " needs a new application for a miss, as it sets an object that a library keeps");
            } else if (unit.setsLibraryOnlyOnce()) {
                System.err.println(
                        unit.name()
                                + " needs a new JVM for a miss, as a rerun may not set the same");
            } else if (unit.sharesUnseenState()) {
                System.err.println(unit.name() + " shares a bean whose state cannot all be read");
            } else if (!writers.isEmpty()) {
                System.err.println(unit.name() + " leaves something in a library, from " + writers);
            }
        }
    }

    static void note(Suite suite, int lane, Trial trial, Outcome outcome, long nanos) {
        if (!ON) {
            return;
        }
        int units = trial.selection().launches().stream().mapToInt(List::size).sum();
        System.err.printf(
                Locale.ROOT,
                "Worker %d, %s, %s%s, %s: %d tests in %.1f ms, %s%s%n",
                lane,
                trial.mutant() == Trial.CONTROL ? "control" : "mutant " + trial.mutant(),
                trial.freshness(),
                trial.options(),
                trial.selection().isSuite() ? "suite" : units + " units",
                outcome.result().testsRun,
                nanos / 1e6,
                outcome.failure()
                        .map(failure -> failure.kind + " in " + failure.test)
                        .orElse(
                                outcome.passed()
                                        ? "passed"
                                        : outcome.result().metEarlierState
                                                ? "met earlier state"
                                                : "incomplete"),
                outcome.leftTraces()
                        ? ", left " + left(suite, outcome.result())
                        : changed(outcome.result()));
    }

    private static String changed(Result result) {
        List<String> fields = result.libraryFields;
        return fields == null || fields.isEmpty()
                ? ""
                : ", changed " + fields.stream().limit(FIELDS_SHOWN).toList();
    }

    private static List<String> left(Suite suite, Result result) {
        return Stream.of(
                        IntStream.concat(
                                        Arrays.stream(result.changedFields),
                                        Arrays.stream(result.disturbedFields))
                                .distinct()
                                .mapToObj(suite.instrumenter()::nameOfField),
                        result.leakedThreads.stream().map(thread -> "thread " + thread),
                        result.changedEnvironment.stream(),
                        result.beanFields.stream(),
                        Arrays.stream(result.writingCommands)
                                .mapToObj(
                                        command ->
                                                "a library's state, from "
                                                        + suite.instrumenter()
                                                                .nameOfCommand(command)),
                        result.writtenInLibraries.stream(),
                        Stream.ofNullable(
                                result.spoiledClass ? "a class that failed to initialise" : null))
                .flatMap(names -> names)
                .toList();
    }
}
