package com.example.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class IsbnTest {
    @Test
    void dropsHyphens() {
        assertThat(Isbn.normalise("978-0-00-000001-9")).isEqualTo("9780000000019");
    }

    @Test
    void refusesAWrongCheckDigit() {
        assertThatThrownBy(() -> Isbn.normalise("9780000000018")).hasMessageContaining("check digit");
    }
}
