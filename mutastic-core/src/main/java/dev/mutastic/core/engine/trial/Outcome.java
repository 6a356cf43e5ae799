package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.LibraryWrites;
import dev.mutastic.core.engine.coverage.SharedState;
import dev.mutastic.core.engine.coverage.StoredContents;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Initialisation;
import dev.mutastic.worker.protocol.Result;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What came of a trial.
 *
 * @param start how fresh the state was that it got, which may be fresher than it asked for
 */
public record Outcome(Result result, Traces traces, Freshness start) {
    /** What it left that the same tests did not leave in the coverage pass. */
    public enum Traces {
        NONE,
        /** Only the JVM's settings, such as system properties. */
        SETTINGS,
        STATE,
        /** It passed, and left something else in a library, or relied on what was there. */
        LIBRARY
    }

    /** For a step that had no need to run a test. */
    public static Outcome nothingFailed() {
        return new Outcome(new Result(), Traces.NONE, Freshness.WARM);
    }

    /** Whether the test failed outright, rather than hang or be stopped. */
    public static boolean isKill(Failure failure) {
        return failure.kind == Failure.Kind.THREW || failure.kind == Failure.Kind.EXITED;
    }

    public boolean leftSameSettings(Outcome other, SharedState state) {
        return state.comparable(result.changedEnvironment)
                .equals(state.comparable(other.result.changedEnvironment));
    }

    /** Whether the mutant may have had a say in what this command was given. */
    public boolean gaveAfterDifference(int command) {
        return Arrays.stream(result.commandsAfterDifference).anyMatch(each -> each == command);
    }

    /** Whether those commands were given all that they are in each of these controls. */
    public boolean gaveSameCommands(List<Outcome> controls) {
        for (int command : result.commandsAfterDifference) {
            Set<Integer> usual = new HashSet<>(controls.get(0).operandsOf(command));
            controls.forEach(control -> usual.retainAll(control.operandsOf(command)));
            if (!operandsOf(command).containsAll(usual)) {
                return false;
            }
        }
        return true;
    }

    /** Whether each test stored in the libraries what it does with no mutant in. */
    public boolean storedAsUsual(List<TestUnit> units, Optional<Outcome> control) {
        return units.stream()
                .allMatch(
                        unit ->
                                unit.storedContents()
                                        .map(
                                                usual ->
                                                        control.map(
                                                                        unmutated ->
                                                                                usual.alsoIn(
                                                                                        unmutated
                                                                                                .storedBy(
                                                                                                        unit)))
                                                                .orElse(usual))
                                        .filter(usual -> usual.areIn(storedBy(unit)))
                                        .isPresent());
    }

    /**
     * The same for what outlives a restarted application, wherever one of these tests stores it.
     */
    public boolean outlivedAsUsual(List<TestUnit> units, Outcome control) {
        Map<String, Integer> usual =
                new HashMap<>(control.result.storedContents.getOrDefault("", Map.of()));
        usual.keySet()
                .retainAll(
                        units.stream()
                                .flatMap(unit -> unit.storedIn().stream())
                                .collect(Collectors.toSet()));
        Set<String> varying =
                units.stream()
                        .flatMap(unit -> unit.storedContents().stream())
                        .flatMap(contents -> contents.varying().stream())
                        .collect(Collectors.toSet());
        return new StoredContents(usual, varying)
                .areIn(result.storedContents.getOrDefault("", Map.of()));
    }

    /**
     * Whether a look at its end showed nothing that the tests which use the same beans could find.
     */
    public boolean leftBeansAlone(List<TestUnit> units, LibraryWrites libraries) {
        List<String> fields = result.libraryFields;
        return fields != null && result.beanFields.isEmpty() && libraries.areUsual(fields, units);
    }

    /** Whether it left the static fields, the threads and the settings as this control did. */
    public boolean leftSameState(Outcome control, SharedState state) {
        return traces != Traces.LIBRARY
                && !result.retire
                && !result.leftWorkToDo
                && !result.leftBusyThread
                && Arrays.equals(result.disturbedFields, control.result.disturbedFields)
                && Arrays.equals(result.assignedFields, control.result.assignedFields)
                && leftSameSettings(control, state)
                && result.leakedThreads.equals(control.result.leakedThreads)
                && result.built.equals(control.result.built)
                && !result.built.containsValue(Initialisation.UNKNOWN);
    }

    private Set<Integer> operandsOf(int command) {
        return Set.copyOf(result.operands.getOrDefault(command, List.of()));
    }

    private Map<String, Integer> storedBy(TestUnit unit) {
        return result.storedContents.getOrDefault(unit.id(), Map.of());
    }

    /** A failure from the wrong state says nothing. */
    public Optional<Failure> failure() {
        return result.failures.stream().findFirst().filter(any -> !result.metEarlierState);
    }

    /** Every chosen test ran, from the state that was asked for, and none failed. */
    public boolean passed() {
        return result.failures.isEmpty() && !result.missing && !result.metEarlierState;
    }

    public boolean leftTraces() {
        return traces != Traces.NONE;
    }
}
