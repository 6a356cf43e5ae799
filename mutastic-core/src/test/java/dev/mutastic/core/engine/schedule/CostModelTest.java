package dev.mutastic.core.engine.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.RunEstimated;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CostModelTest {
    private static final long MILLIS = 1_000_000;

    /** Eight warm mutants of 10 ms each, and two of a second. */
    private final CostModel model =
            new CostModel(
                    IntStream.range(0, 10)
                            .mapToObj(
                                    number ->
                                            number < 8
                                                    ? new CostModel.Entry(
                                                            number,
                                                            "Quick",
                                                            1,
                                                            new PlannedCost(
                                                                    PlannedCost.Start.NOTHING,
                                                                    10 * MILLIS,
                                                                    Map.of()))
                                                    : new CostModel.Entry(
                                                            number,
                                                            "Slow",
                                                            1,
                                                            new PlannedCost(
                                                                    PlannedCost.Start.JVM,
                                                                    1_000 * MILLIS,
                                                                    Map.of("AppTest", 0.5))))
                            .toList());

    @Test
    void theSlowTrialsStillToComeCountHoweverQuickTheOthersWere() {
        RunEstimated left = model.forecast(Map.of(0, MILLIS, 1, MILLIS), number -> number >= 8, 1);

        assertThat(left.get(RunEstimated.ESTIMATED_MS)).isEqualTo(2_000);
        assertThat(left.get(RunEstimated.CLASSES))
                .containsExactly(
                        new RunEstimated.Expense(
                                "Slow",
                                2,
                                2_000,
                                "has 2 mutants to try, and trials that each need a new JVM",
                                "mutastic.excludes=Slow"));
        assertThat(left.get(RunEstimated.TESTS))
                .extracting(RunEstimated.Expense::ms)
                .containsExactly(1_000L);
    }

    @Test
    void whatAMutantTookScalesItsOwnKindAndWorkersShareTheRest() {
        RunEstimated left = model.forecast(Map.of(8, 7_000 * MILLIS), number -> number != 8, 2);

        assertThat(left.get(RunEstimated.ESTIMATED_MS)).isEqualTo((3_000 + 80) / 2);
    }

    @Test
    void aSmallSampleHasEachKind() {
        assertThat(model.sample(3)).containsExactly(4, 9, 2);
    }
}
