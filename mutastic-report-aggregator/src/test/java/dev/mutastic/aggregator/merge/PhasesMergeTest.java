package dev.mutastic.aggregator.merge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.Phases;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.Tally;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class PhasesMergeTest {
    private static final Phases QUICK = new Phases(9, 2, 3, 4, 5, 6, 7, 8);
    private static final Phases SLOW = new Phases(1, 20, 30, 40, 50, 60, 70, 80);

    @Test
    void modulesAddUp() {
        assertThat(of(QUICK, SLOW).asModules().get(RunFinished.PHASES))
                .isEqualTo(new Phases(10, 22, 33, 44, 55, 66, 77, 88));
    }

    @Test
    void shardsTakeTheSlowestsWallTimeAndTheWorkOfAll() {
        assertThat(of(QUICK, SLOW, QUICK).asShards().get(RunFinished.PHASES))
                .isEqualTo(new Phases(1, 20, 30, 40, 60, 72, 84, 96));
    }

    @Test
    void aPartWithNoPhasesLeavesTheWholeWithNone() {
        assertThat(of(QUICK, null).asShards().get(RunFinished.PHASES)).isNull();
    }

    private static MergedEnd of(Phases... parts) {
        RunFinished empty =
                RunFinished.of(Tally.NONE, 0)
                        .withJdk(17)
                        .with(RunFinished.TESTS, 0)
                        .with(RunFinished.WORKERS, 1)
                        .with(RunFinished.WORKERS_STARTED, 1)
                        .with(RunFinished.COVERAGE_MS, 0L)
                        .with(RunFinished.DURATION_MS, 0L);
        return new MergedEnd(
                Arrays.stream(parts)
                        .map(phases -> empty.with(RunFinished.PHASES, phases))
                        .toList());
    }
}
