package com.example.library;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FinePolicyTest {
    private final FinePolicy policy = new FinePolicy(10, 100);

    @Test
    void forgivesADay() {
        assertThat(policy.fine(1, false)).isZero();
    }

    @Test
    void growsUpToTheCap() {
        assertThat(policy.fine(5, false)).isEqualTo(30);
        assertThat(policy.fine(50, false)).isEqualTo(100);
    }
}
