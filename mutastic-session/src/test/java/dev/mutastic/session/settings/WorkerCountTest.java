package dev.mutastic.session.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WorkerCountTest {
    @Test
    void workersFitTheCoresAndTheMemory() {
        assertThat(WorkerCount.fitting(2, 16L << 30)).isEqualTo(2);
        assertThat(WorkerCount.fitting(64, 3L << 30)).isEqualTo(3);
        assertThat(WorkerCount.fitting(4, 256L << 20)).isEqualTo(1);
    }
}
