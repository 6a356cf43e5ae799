package dev.mutastic.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.model.Status;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TallyTest {
    @Test
    void timeoutsCountAsCaughtAndSkipsDoNotCount() {
        Tally tally = new Tally(1, 1, 1, 3, 50);

        assertThat(tally.score()).isEqualTo(33.3);
        assertThat(tally.coveredScore()).isEqualTo(66.7);
    }

    @Test
    void almostIsNotEnough() {
        Tally tally = new Tally(1999, 501, 0, 0, 0);

        assertThat(tally.score()).isEqualTo(79.9);
        assertThat(tally.shortOf(80)).isEqualTo(1);
        assertThat(new Tally(2000, 500, 0, 0, 0).shortOf(80)).isZero();
    }

    @Test
    void nothingToScorePassesAnyThreshold() {
        assertThat(Tally.NONE.plus(Status.IGNORED).score()).isNull();
        assertThat(Tally.NONE.shortOf(100)).isZero();
    }

    @Property(tries = 300, seed = "3")
    void theShownScoreAgreesWithTheGate(
            @ForAll @IntRange(max = 30_000_000) int killed,
            @ForAll @IntRange(min = 1, max = 30_000_000) int missed) {
        Tally tally = new Tally(killed, missed, 0, 0, 0);
        int whole = tally.score().intValue();

        assertThat(tally.shortOf(whole)).isZero();
        assertThat(tally.shortOf(whole + 1)).isPositive();
    }
}
