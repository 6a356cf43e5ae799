package dev.mutastic.core.engine.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.simulator.MadeUpTest.Kind;
import dev.mutastic.core.engine.trial.Trial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Counts the trials and JVMs that made-up suites take. One with an odd number of tests starts
 * slowly.
 */
class SimulatedCostTest {
    private static final long MILLIS = 1_000_000;

    @Test
    void catchesInARowByATestThatCallsALibraryShareTheirControls() {
        Simulation run =
                judge(
                        tests(2, Kind.SENSITIVE, MILLIS),
                        mutants(30, MadeUpMutant.Kind.WRONG_VALUE, Set.of(0)));

        // The whole suite's, the first catch's own, and one for each 15 after that.
        assertThat(run.trials).filteredOn(trial -> trial.mutant() == Trial.CONTROL).hasSize(4);
    }

    @Test
    void butNotIfAFailureMayFailTheNextRun() {
        List<MadeUpMutant> mutants =
                new ArrayList<>(mutants(4, MadeUpMutant.Kind.WRONG_VALUE, Set.of(0)));
        mutants.addAll(mutants(2, MadeUpMutant.Kind.WRONG_VALUE, Set.of()));

        assertThat(
                        Simulation.of(
                                        new MadeUpSuite(
                                                tests(2, Kind.LEAVES_OPEN, MILLIS),
                                                mutants,
                                                true,
                                                true))
                                .wrongVerdicts())
                .isEmpty();
    }

    @Test
    void aMissRunsOnlyTheTestsThatShareAFieldWithItsOwn() {
        List<MadeUpTest> tests =
                IntStream.range(0, 12)
                        .mapToObj(
                                i ->
                                        new MadeUpTest(
                                                i, i < 6 ? Kind.WRITES : Kind.READS, i % 3, MILLIS))
                        .toList();

        assertThat(
                        testsOnNewClasses(
                                judge(tests, mutants(1, MadeUpMutant.Kind.WRONG_VALUE, Set.of()))))
                .containsExactly(4);
    }

    @Test
    void aPoolThatALongSuiteSharesDoesNotSendAMissToAllOfIt() {
        Simulation run =
                judge(
                        tests(40, Kind.USES_POOL, 100 * MILLIS),
                        mutants(1, MadeUpMutant.Kind.WRONG_VALUE, Set.of()));

        assertThat(testsOnNewClasses(run)).containsExactly(1, 1);
    }

    @Test
    void aMissThatLeavesTheBeansAloneRunsOnlyItsOwnTests() {
        Simulation run =
                judge(
                        tests(30, Kind.SHARES_BEANS, MILLIS),
                        mutants(1, MadeUpMutant.Kind.WRONG_VALUE, Set.of()));

        assertThat(run.trials)
                .filteredOn(trial -> trial.mutant() == 0)
                .singleElement()
                .matches(
                        trial ->
                                trial.selection().launches().stream().mapToInt(List::size).sum()
                                        == 1);
    }

    @Test
    void mutantsInStartUpCodeShareOneMoreJvm() {
        Simulation run =
                judge(
                        tests(3, Kind.SHARES_BEANS, MILLIS),
                        mutants(10, MadeUpMutant.Kind.IN_START_UP, Set.of(0)));

        assertThat(run.jvmsStarted).isEqualTo(2);
    }

    @Test
    void soDoThoseWhoseTestsFillADatabaseThatGoesWithTheApplication() {
        Simulation run =
                judge(
                        tests(3, Kind.STORES, MILLIS),
                        mutants(10, MadeUpMutant.Kind.WRONG_VALUE, Set.of()));

        assertThat(run.jvmsStarted).isEqualTo(2);
    }

    @Test
    void aMutantThatCommitsARowCostsANewApplicationAndNoJvm() {
        Simulation run =
                judge(
                        tests(3, Kind.READS_LIBRARY, MILLIS),
                        mutants(10, MadeUpMutant.Kind.COMMITS_ROW, Set.of()));

        assertThat(run.jvmsStarted).isEqualTo(1);
    }

    private static Simulation judge(List<MadeUpTest> tests, List<MadeUpMutant> mutants) {
        Simulation run = Simulation.of(new MadeUpSuite(tests, mutants, true, true));
        assertThat(run.wrongVerdicts()).isEmpty();
        return run;
    }

    private static List<Integer> testsOnNewClasses(Simulation run) {
        return run.trials.stream()
                .filter(trial -> trial.freshness() == Freshness.LOADER)
                .map(trial -> trial.selection().launches().stream().mapToInt(List::size).sum())
                .toList();
    }

    private static List<MadeUpTest> tests(int count, Kind kind, long nanos) {
        return IntStream.range(0, count).mapToObj(i -> new MadeUpTest(i, kind, 0, nanos)).toList();
    }

    /** Only the first test reaches them. */
    private static List<MadeUpMutant> mutants(
            int count, MadeUpMutant.Kind kind, Set<Integer> catchers) {
        return Collections.nCopies(count, new MadeUpMutant(kind, Set.of(0), catchers, 0));
    }
}
