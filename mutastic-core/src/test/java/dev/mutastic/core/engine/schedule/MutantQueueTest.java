package dev.mutastic.core.engine.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MutantQueueTest {
    @Test
    void aLateTakerGetsTheLaterHalf() {
        MutantQueue<String> shares = new MutantQueue<>(List.of("a", "b", "c", "d", "e"), 2);

        assertThat(IntStream.of(0, 1, 0, 1, 1).mapToObj(taker -> shares.take(taker).orElseThrow()))
                .containsExactly("a", "d", "b", "e", "c");
        assertThat(shares.take(0)).isEmpty();
    }

    @Test
    void everyItemIsTakenOnceInAnyOrderOfTakers() {
        Random random = new Random(1);
        for (int size = 0; size < 60; size++) {
            List<Integer> items = IntStream.range(0, size).boxed().toList();
            int takers = 1 + size % 5;
            MutantQueue<Integer> shares = new MutantQueue<>(items, takers);
            List<Integer> taken = new ArrayList<>();
            while (!shares.isEmpty()) {
                taken.add(shares.take(random.nextInt(takers)).orElseThrow());
            }
            assertThat(taken).containsExactlyInAnyOrderElementsOf(items);
        }
    }

    @Test
    void nothingIsLeftOnceCleared() {
        MutantQueue<String> shares = new MutantQueue<>(List.of("a", "b", "c"), 2);
        shares.take(1);

        shares.clear();

        assertThat(shares.take(0)).isEmpty();
        assertThat(shares.take(1)).isEmpty();
    }
}
