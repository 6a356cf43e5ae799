package dev.mutastic.expect;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ExpectGroupTest {
    @Test
    void oneErrorListsEveryMismatch() {
        ExpectGroup group =
                new ExpectGroup("order")
                        .field("id", 8L, 7)
                        .field("paid", true, true)
                        .field("status", null, "FILLED");

        assertThatThrownBy(group::check)
                .isExactlyInstanceOf(AssertionError.class)
                .hasMessage(
                        """
                        order: 2 of 3 fields did not match
                          id: expected 7 but was 8
                          status: expected "FILLED" but was null\
                        """);
    }

    @Test
    void aFieldIsComparedWhenItIsGiven() {
        List<String> lines = new ArrayList<>();
        ExpectGroup group = ExpectGroup.of("order").field("lines", lines, List.of("pen"));
        lines.add("pen");

        assertThatThrownBy(group::check).hasMessageEndingWith("expected [pen] but was []");
    }

    static Stream<Arguments> matches() {
        return Stream.of(
                arguments(null, null),
                arguments(7L, 7),
                arguments((byte) 7, 7.0),
                arguments(0.5f, 0.5),
                arguments(-0.0, 0),
                arguments(Float.NaN, Double.NaN),
                arguments(new long[][] {{1, 2}}, new int[][] {{1, 2}}),
                arguments(new ArrayList<>(List.of("a")), List.of("a")));
    }

    @ParameterizedTest
    @MethodSource
    void matches(Object actual, Object expected) {
        assertThatCode(ExpectGroup.of("it").field("x", actual, expected)::check)
                .doesNotThrowAnyException();
    }

    static Stream<Arguments> mismatches() {
        return Stream.of(
                arguments("7", 7, "7 but was \"7\""),
                arguments(7.5, 7, "7 but was 7.5"),
                arguments(0, null, "null but was 0"),
                arguments(Double.NaN, 0, "0 but was NaN"),
                arguments((1L << 53) + 1, 0x1p53, "9.007199254740992E15 but was 9007199254740993"),
                arguments(new int[] {1, 2}, new int[] {1}, "[1] but was [1, 2]"),
                arguments(new int[] {2}, new int[] {1}, "[1] but was [2]"),
                arguments('7', 7, "7 (java.lang.Integer) but was 7 (java.lang.Character)"));
    }

    @ParameterizedTest
    @MethodSource
    void mismatches(Object actual, Object expected, String ending) {
        assertThatThrownBy(ExpectGroup.of("it").field("x", actual, expected)::check)
                .hasMessage("it: 1 of 1 field did not match\n  x: expected " + ending);
    }
}
