package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.LibraryWrites;
import dev.mutastic.core.engine.coverage.SharedState;
import dev.mutastic.core.engine.coverage.StateKey;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.worker.protocol.Result;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a trial left in its JVM, beside what the same tests left in the coverage pass.
 *
 * @param altered fields that tests inherit, and that may now hold the mutant's work
 * @param spoiledClasses whether the project's classes hold what no test would have put there
 * @param spoiledJvm whether a thread, a port or something in a library is left, which new classes
 *     would not undo
 * @param onlyRows whether all of that is in a database, which may end with its application
 */
record LeftBehind(
        List<StateKey> altered,
        boolean spoiledClasses,
        boolean spoiledJvm,
        boolean onlyRows,
        Outcome.Traces traces) {
    static LeftBehind by(Trial trial, Result result, SuiteState suite, boolean portLeft) {
        SharedState state = suite.tests().state();
        List<TestUnit> units = trial.selection().units(suite.tests());
        boolean mutated = result.mutantRan || !result.failures.isEmpty();
        List<StateKey> altered =
                Arrays.stream(result.changedFields)
                        .filter(field -> mutated && state.isInherited(field))
                        .<StateKey>mapToObj(StateKey.Field::new)
                        .toList();
        // What it leaves in a holder is compared on new classes.
        boolean strayField =
                altered.stream()
                        .filter(
                                field ->
                                        !(trial.has(Trial.Option.USED_HOLDERS)
                                                && state.isHolder(field)))
                        .anyMatch(
                                field ->
                                        units.stream()
                                                .noneMatch(
                                                        unit ->
                                                                state.changedBy(unit)
                                                                        .contains(field)));
        // In fresh state, a mutant in an initialiser is expected to leave its mark there.
        boolean spoiledClasses =
                strayField || (result.spoiledClass && trial.freshness() == Freshness.WARM);
        // On a warm JVM the field may happen to hold that value already, and so seem unchanged.
        boolean strayAssignment =
                mutated
                        && Arrays.stream(result.assignedFields)
                                .filter(state::isInherited)
                                .mapToObj(StateKey.Field::new)
                                .anyMatch(
                                        field ->
                                                units.stream()
                                                        .noneMatch(
                                                                unit -> state.writes(unit, field)));
        LibraryWrites libraries = suite.tests().libraries();
        boolean strayCommit = result.committed && !libraries.commit(units);
        boolean strayCommand =
                mutated
                        && result.storingCommands.length > 0
                        && !libraries
                                .writersOf(units)
                                .containsAll(
                                        Arrays.stream(result.storingCommands).boxed().toList());
        // An earlier mutant may have done this, in a trial that failed and took no look.
        boolean strayBean =
                !libraries.areUsualInBeans(result.beanFields)
                        && !trial.needsNewJvm(suite.tests(), suite.loadersWork());
        boolean besideRows =
                portLeft
                        || strayBean
                        || result.metEarlierState
                        || (strayCommand
                                && !(result.committed
                                        && libraries.areFilledAnyway(result.storedBesideDatabase)))
                        || (result.retire && result.failures.isEmpty())
                        || leftThread(result, mutated, suite);
        boolean spoiledJvm = besideRows || strayCommit || strayCommand;
        boolean onlyRows = spoiledJvm && !besideRows;
        if (result.mutantRan
                && result.failures.isEmpty()
                && (strayBean
                        || findsWorkDone(trial, result, suite)
                        || mayHide(trial, result, units, libraries, strayCommit))) {
            return new LeftBehind(
                    altered, spoiledClasses, spoiledJvm, onlyRows, Outcome.Traces.LIBRARY);
        }
        boolean strayFixture =
                mutated && Arrays.stream(result.disturbedFields).anyMatch(state::isFixture);
        if (spoiledClasses || spoiledJvm || strayFixture || strayAssignment) {
            return new LeftBehind(
                    altered, spoiledClasses, spoiledJvm, onlyRows, Outcome.Traces.STATE);
        }
        boolean usual =
                state.isUsualEnvironment(
                        result.failures.isEmpty() ? units : List.of(),
                        trial.freshness(),
                        result.changedEnvironment);
        return new LeftBehind(
                altered,
                false,
                false,
                false,
                usual ? Outcome.Traces.NONE : Outcome.Traces.SETTINGS);
    }

    /**
     * Whether the mutant differed in a test whose work on a bean or a library an earlier run has
     * done.
     */
    private static boolean findsWorkDone(Trial trial, Result result, SuiteState suite) {
        return !trial.has(Trial.Option.RESTARTED)
                && !trial.needsNewJvm(suite.tests(), suite.loadersWork())
                && result.reached.stream()
                        .flatMap(id -> suite.tests().withId(id).stream())
                        .anyMatch(unit -> unit.setsBean() || unit.setsLibraryOnlyOnce());
    }

    /** Whether what a library holds may have hidden the mutant, or may fail a later test. */
    private static boolean mayHide(
            Trial trial,
            Result result,
            List<TestUnit> units,
            LibraryWrites libraries,
            boolean strayCommit) {
        if (trial.has(Trial.Option.RESTARTED)) {
            return libraries.skipsWrite(units, trial.freshness(), result.commands);
        }
        boolean warm = trial.freshness() == Freshness.WARM;
        return units.stream().noneMatch(TestUnit::stores)
                && (((strayCommit || wroteOtherwise(result, libraries.writersOf(units)))
                                && !trial.selection().isSuite())
                        || units.stream()
                                .anyMatch(
                                        unit ->
                                                unit.changesLibrary()
                                                        && (!warm
                                                                || unit.storedContents().isEmpty()))
                        || libraries.skipsWrite(units, trial.freshness(), result.commands));
    }

    /** A usual command that comes before the mutant has differed writes what it always does. */
    private static boolean wroteOtherwise(Result result, Set<Integer> usualWriters) {
        Set<Integer> asUsual = new HashSet<>(usualWriters);
        Arrays.stream(result.commandsAfterDifference).forEach(asUsual::remove);
        return !Arrays.stream(result.writingCommands).allMatch(asUsual::contains);
    }

    /** A thread that starts where a usual one does may still act on what the mutant gave it. */
    private static boolean leftThread(Result result, boolean mutated, SuiteState suite) {
        return result.leftBusyThread
                || (mutated && result.leftWorkToDo)
                || !suite.areUsual(result.leakedThreads);
    }
}
