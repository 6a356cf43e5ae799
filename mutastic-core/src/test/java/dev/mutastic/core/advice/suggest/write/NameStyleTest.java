package dev.mutastic.core.advice.suggest.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class NameStyleTest {
    private static final Behaviour EMPTY =
            new Behaviour("isValid", Behaviour.Verb.RETURN, "false", "for empty code");

    @Test
    void followsTheOtherTestsOfTheClass() {
        assertThat(after("addsUp")).isEqualTo("isValidReturnsFalseForEmptyCode");
        assertThat(after("testAdd")).isEqualTo("testIsValidReturnsFalseForEmptyCode");
        assertThat(after("adds_up", "works")).isEqualTo("is_valid_returns_false_for_empty_code");
        assertThat(after("test_add")).isEqualTo("test_is_valid_returns_false_for_empty_code");
        assertThat(after("add_twoItems_sums")).isEqualTo("isValid_forEmptyCode_returnsFalse");
        assertThat(after("shouldAdd")).isEqualTo("shouldNotBeValidForEmptyCode");
        assertThat(after("addShouldSum")).isEqualTo("isValidShouldReturnFalseForEmptyCode");
        assertThat(after("givenA_whenB_thenC"))
                .isEqualTo("givenEmptyCode_whenIsValid_thenReturnsFalse");
        assertThat(after("whenAThenB")).isEqualTo("whenIsValidForEmptyCodeThenReturnsFalse");
        assertThat(after("adds up")).isEqualTo("isValid returns false for empty code");
    }

    @Test
    void aTakenNameGivesWayToOneThatSaysMore() {
        MethodNames names =
                new MethodNames(
                        NameStyle.of(List.of(), Framework.JUPITER, false),
                        "isValidReturnsFalseForEmptyCode"::equals);
        List<Behaviour> ways = List.of(EMPTY, EMPTY.and("after reset"), EMPTY.and("on Isbn"));

        assertThat(
                        List.of("one", "two", "one").stream()
                                .map(code -> names.choose(code, ways).name()))
                .containsExactly(
                        "isValidReturnsFalseForEmptyCodeAfterReset",
                        "isValidReturnsFalseForEmptyCodeOnIsbn",
                        "isValidReturnsFalseForEmptyCodeAfterReset");
    }

    @Test
    void aTestThatOnlyStandsByTakesNoNameFromAnother() {
        MethodNames names =
                new MethodNames(NameStyle.of(List.of(), Framework.JUPITER, false), name -> false);
        names.choose("spare", List.of(EMPTY), true);

        assertThat(names.choose("first", List.of(EMPTY)).name())
                .isEqualTo("isValidReturnsFalseForEmptyCode");
        assertThat(names.choose("other spare", List.of(EMPTY), true).name())
                .isEqualTo("isValidReturnsFalseForEmptyCode2");
    }

    private static String after(String... others) {
        return NameStyle.of(List.of(others), Framework.JUPITER, true).name(EMPTY);
    }
}
