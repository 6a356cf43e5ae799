package dev.mutastic.core.advice.suggest.write;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MessageWordsTest {
    @Test
    void aMessageThatGivesAReasonNamesTheTest() {
        assertThat(said("defaultFormat cannot be null"))
                .isEqualTo("parse rejects null default format");
        assertThat(said("Unknown zone: 'x'")).isEqualTo("parse rejects unknown zone");
        assertThat(said("Unexpected end of input at 1:6"))
                .isEqualTo("parse rejects unexpected end of input");
        assertThat(said("RFC 7 violation: the token not found"))
                .isEqualTo("parse throws when token not found");
        assertThat(said("Can't convert value 'yes' to type class java.lang.Integer"))
                .isEqualTo("parse throws when unable to convert value");
        assertThat(said("The inputs must have the same length"))
                .isEqualTo("parse requires inputs to have same length");
    }

    @Test
    void oneThatOnlyQuotesValuesDoesNot() {
        assertThat(said("length: -2 (expected: >= -1)")).isEmpty();
        assertThat(said("size must be greater than 3")).isEmpty();
        assertThat(said("")).isEmpty();
    }

    @Test
    void aMessageThatOnlyLosesAWordIsNamedByThat() {
        assertThat(
                        MessageWords.lost("parse", "Bad date using pattern 'yyyy'", "Bad date")
                                .map(Behaviour::sentence))
                .contains("parse reports pattern in error message");
    }

    private static String said(String message) {
        return MessageWords.of("parse", message).map(Behaviour::sentence).orElse("");
    }
}
