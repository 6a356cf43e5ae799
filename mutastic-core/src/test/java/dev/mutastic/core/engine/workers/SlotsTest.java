package dev.mutastic.core.engine.workers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class SlotsTest {
    private final Semaphore build = new Semaphore(2);

    @Test
    void aRunWidensOnceAnotherHasEnded() {
        Slots other = new Slots(build);
        try (Slots run = new Slots(build)) {
            AtomicInteger tries = new AtomicInteger();
            assertThat(run.take("lane", () -> tries.incrementAndGet() < 2)).isFalse();
            other.close();
            assertThat(run.take("lane", () -> true)).isTrue();
            assertThat(build.availablePermits()).isZero();
        }
        assertThat(build.availablePermits()).isEqualTo(2);
    }

    @Test
    void aSlotIsTakenAndGivenBackOnce() {
        try (Slots run = new Slots(build)) {
            run.take("lane", () -> true);
            assertThat(run.take("lane", () -> true)).isTrue();
            run.giveBack("lane");
            run.giveBack("lane");
            assertThat(build.availablePermits()).isEqualTo(1);
        }
    }
}
