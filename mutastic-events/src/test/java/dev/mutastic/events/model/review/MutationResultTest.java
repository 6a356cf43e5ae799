package dev.mutastic.events.model.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.model.review.MutationResult.Score;
import java.util.List;
import org.junit.jupiter.api.Test;

class MutationResultTest {
    @Test
    void aScoreIsNeverRoundedUpToAWholeNumber() {
        assertThat(new Score(2, 3).text()).isEqualTo("66.7% (2 of 3)");
        assertThat(new Score(6999, 10_000).text()).isEqualTo("69.9% (6999 of 10000)");
        assertThat(new Score(6999, 10_000).reaches(70)).isFalse();
        assertThat(new Score(7, 10).reaches(70)).isTrue();
    }

    @Test
    void noMutantsPassEveryGate() {
        Score none = new MutationResult(List.of(), List.of()).score();

        assertThat(none.text()).isEqualTo("no mutants");
        assertThat(none.percent()).isEqualTo(100.0);
        assertThat(none.reaches(100)).isTrue();
    }
}
