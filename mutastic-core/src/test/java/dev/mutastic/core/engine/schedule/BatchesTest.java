package dev.mutastic.core.engine.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BatchesTest {
    private long left = 100;

    @Test
    void batchesGrowWhileTheyFitAndNeverMixGroups() {
        List<Integer> sizes = new ArrayList<>();

        Batches.forEach(
                List.of(Collections.nCopies(3, "changed"), Collections.nCopies(90, "other")),
                2,
                () -> left,
                batch -> {
                    assertThat(Set.copyOf(batch)).hasSize(1);
                    sizes.add(batch.size());
                    left -= batch.size();
                });

        assertThat(sizes).containsExactly(2, 1, 5, 25, 22, 15, 10, 6, 4, 3);
    }

    @Test
    void listsTakeTurns() {
        assertThat(
                        Batches.inTurns(
                                List.of(
                                        List.of("a1", "a2", "a3"),
                                        List.of("b1"),
                                        List.of("c1", "c2"))))
                .containsExactly("a1", "b1", "c1", "a2", "c2", "a3");
    }
}
