package dev.mutastic.worker.reference;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HeldFailuresTest {
    private final HeldFailures<String> failures = new HeldFailures<>(2);

    @Test
    void aFailureCountsOnceEveryRerunHasFailed() {
        assertThat(failures.holds("sums", "first")).isTrue();
        assertThat(failures.holds("sums", "second")).isTrue();
        assertThat(failures.holds("sums", "third")).isFalse();
        assertThat(failures.release()).isEmpty();
    }

    @Test
    void onlyItsOwnPassForgivesATest() {
        failures.holds("sums[1]", "of the first row");
        failures.holds("sums[2]", "of the second row");
        failures.passed("sums[2]");

        assertThat(failures.tests()).containsExactly("sums[1]");
        assertThat(failures.release()).containsExactly("of the first row");
    }
}
