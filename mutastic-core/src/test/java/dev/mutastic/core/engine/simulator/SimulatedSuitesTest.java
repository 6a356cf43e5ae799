package dev.mutastic.core.engine.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.policy.Reason;
import dev.mutastic.core.engine.policy.Step;
import dev.mutastic.core.engine.simulator.MadeUpSuite.Kinds;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Holds the verdict policy to the true verdicts of made-up suites, and shows that each of its
 * safety rules is needed. A new {@link Reason} needs a kind of test or mutant that calls for it.
 */
class SimulatedSuitesTest {
    private static final int SUITES = Integer.getInteger("suites", 3_000);

    @Test
    void everyVerdictIsTheTrueOne() {
        assertThat(wrongVerdicts(Kinds::any, simulation -> {}).limit(10)).isEmpty();
    }

    /**
     * Those left out only save time, repeat a verdict at the user's wish, are no steps, or have a
     * test below. This and the tests below show nothing while the one above fails.
     */
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {
                "LIKELY_TESTS",
                "OTHER_TESTS",
                "SAME_CONTENTS",
                "INITIALISERS",
                "IN_SUITE_ORDER",
                "SECOND_TRY",
                "NO_DIFFERENCE",
                "ALL_PASSED",
                "CAUGHT"
            })
    void aVerdictGoesWrongWithoutTheSteps(Reason reason) {
        assertSomethingGoesWrong(
                simulation ->
                        simulation.skipped =
                                step ->
                                        step instanceof Step.Run run
                                                ? run.reason() == reason
                                                : step instanceof Step.Control
                                                        && reason == Reason.CONTROL);
    }

    @Test
    void aVerdictGoesWrongIfCatchesAreNotRepeatedInOrder() {
        assertSomethingGoesWrong(
                new Kinds(
                        List.of(MadeUpTest.Kind.WRITES, MadeUpTest.Kind.READS),
                        List.of(
                                MadeUpMutant.Kind.WRONG_FROM_OTHER_STATE,
                                MadeUpMutant.Kind.WRONG_VALUE)),
                simulation ->
                        simulation.skipped =
                                step ->
                                        step instanceof Step.Run run
                                                && run.reason() == Reason.IN_SUITE_ORDER);
    }

    @Test
    void aVerdictGoesWrongIfChangedFieldsAreNotWatched() {
        assertSomethingGoesWrong(
                simulation -> simulation.censor = result -> result.changedFields = new int[0]);
    }

    @Test
    void aVerdictGoesWrongIfAssignmentsAreNotWatched() {
        assertSomethingGoesWrong(
                new Kinds(
                        List.of(
                                MadeUpTest.Kind.PLAIN,
                                MadeUpTest.Kind.WRITES,
                                MadeUpTest.Kind.READS),
                        List.of(
                                MadeUpMutant.Kind.SPOILS_FIELD,
                                MadeUpMutant.Kind.WRITES_BAD_VALUE)),
                simulation -> simulation.censor = result -> result.assignedFields = new int[0]);
    }

    @Test
    void aVerdictGoesWrongIfThreadsAreNotWatched() {
        assertSomethingGoesWrong(
                simulation -> simulation.censor = result -> result.leakedThreads = List.of());
    }

    @Test
    void aVerdictGoesWrongIfAUsualThreadIsTakenForHarmless() {
        assertSomethingGoesWrong(
                simulation -> simulation.censor = result -> result.leftWorkToDo = false);
    }

    @Test
    void aVerdictGoesWrongIfSlownessIsNeverSuspected() {
        assertSomethingGoesWrong(
                simulation ->
                        simulation.censor =
                                result ->
                                        result.failures.forEach(
                                                failure -> failure.mayBeSlowness = false));
    }

    @Test
    void aVerdictGoesWrongIfControlsAreReusedAfterACallToALibrary() {
        assertSomethingGoesWrong(
                new Kinds(
                        List.of(MadeUpTest.Kind.PLAIN, MadeUpTest.Kind.SENSITIVE),
                        List.of(MadeUpMutant.Kind.WRONG_VALUE, MadeUpMutant.Kind.SPOILS_LIBRARY)),
                simulation -> simulation.censor = result -> result.calledOutward = false);
    }

    @Test
    void aVerdictGoesWrongIfNewCommandsToLibrariesAreNotWatched() {
        assertSomethingGoesWrong(
                simulation ->
                        simulation.censor =
                                result -> {
                                    result.writingCommands = new int[0];
                                    result.storingCommands = new int[0];
                                });
    }

    @Test
    void aVerdictGoesWrongIfCommandsToLibrariesAreNotCounted() {
        assertSomethingGoesWrong(
                simulation ->
                        simulation.censor =
                                result -> result.commands = new int[] {0, 99, 1, 99, 2, 99});
    }

    @Test
    void aVerdictGoesWrongIfWhatTestsStoreIsNotCompared() {
        assertSomethingGoesWrong(
                simulation ->
                        simulation.censor =
                                result ->
                                        result.started.forEach(
                                                test ->
                                                        result.storedContents.put(
                                                                test,
                                                                Map.of(MadeUpLibrary.ROWS, 1))));
    }

    @Test
    void aVerdictGoesWrongIfARestartMayMeetEarlierRows() {
        assertSomethingGoesWrong(
                simulation -> simulation.censor = result -> result.metEarlierState = false);
    }

    @Test
    void aVerdictGoesWrongIfWhatIsLeftInBeansIsNotWatched() {
        assertSomethingGoesWrong(
                simulation -> simulation.censor = result -> result.libraryFields = List.of());
    }

    @Test
    void aVerdictGoesWrongIfALoopThatWasHandedOverCountsAsEndless() {
        assertSomethingGoesWrong(
                simulation ->
                        simulation.censor =
                                result ->
                                        result.failures.forEach(
                                                failure -> failure.unfinished = false));
    }

    @Test
    void aVerdictGoesWrongIfStartUpCodeIsNotCounted() {
        assertSomethingGoesWrong(simulation -> simulation.censor = result -> result.timesRan = 2);
    }

    @Test
    void aVerdictGoesWrongIfThePoolsThatTestsLeaveAreNotCompared() {
        assertSomethingGoesWrong(simulation -> simulation.censor = result -> result.built.clear());
    }

    @Test
    void aVerdictGoesWrongWithoutTheAuditOfFlakyTests() {
        assertSomethingGoesWrong(simulation -> simulation.audits = false);
    }

    private static void assertSomethingGoesWrong(Consumer<Simulation> takeOut) {
        assertThat(wrongVerdicts(Kinds::any, takeOut).findAny()).isPresent();
    }

    /** For a fault that few suites of any kinds would show. */
    private static void assertSomethingGoesWrong(Kinds kinds, Consumer<Simulation> takeOut) {
        assertThat(wrongVerdicts(random -> kinds, simulation -> {}, SUITES / 5).limit(10))
                .isEmpty();
        assertThat(wrongVerdicts(random -> kinds, takeOut).findAny()).isPresent();
    }

    private static Stream<String> wrongVerdicts(
            Function<Random, Kinds> kinds, Consumer<Simulation> setUp) {
        return wrongVerdicts(kinds, setUp, SUITES);
    }

    private static Stream<String> wrongVerdicts(
            Function<Random, Kinds> kinds, Consumer<Simulation> setUp, int suites) {
        Long only = Long.getLong("seed");
        return (only == null ? LongStream.range(0, suites) : LongStream.of(only))
                .mapToObj(seed -> Simulation.of(seed, kinds))
                .peek(setUp)
                .flatMap(simulation -> simulation.wrongVerdicts().stream());
    }
}
