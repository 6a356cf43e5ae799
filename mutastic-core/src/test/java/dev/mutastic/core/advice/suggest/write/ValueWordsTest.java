package dev.mutastic.core.advice.suggest.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Value;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValueWordsTest {
    @Test
    void aNameSaysWhatIsSpecialAboutAnArgument() {
        assertThat(
                        Stream.of(
                                        0,
                                        12,
                                        2.2250738585072014E-308,
                                        0.7500000000145519,
                                        123456789L,
                                        "5 ",
                                        "1,3",
                                        "abc",
                                        "xxxxxxxx",
                                        "gold")
                                .map(each -> ValueWords.argument(new Value.Literal(each), "code")))
                .containsExactly(
                        "zero code",
                        "code 12",
                        "tiny code",
                        "fractional code",
                        "large code",
                        "",
                        "",
                        "",
                        "",
                        "gold");
    }
}
