package dev.mutastic.aggregator.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ConsoleWordsTest {
    @Test
    void aTimeIsRoundedToItsTwoLargestUnits() {
        assertThat(
                        LongStream.of(
                                        0, 1499, 1500, 59_499, 59_500, 3_599_000, 3_600_000,
                                        7_380_000)
                                .mapToObj(ConsoleWords::time))
                .containsExactly("1s", "1s", "2s", "59s", "1m 0s", "59m 59s", "1h 0m", "2h 3m");
    }

    @Test
    void eastAsianCharactersAndEmojiTakeTwoColumnsAndMarksNone() {
        assertThat(width(0x2e80, 0xa4cf, 0xac00, 0xd7a3, 0xff00, 0xff60, 0x1f300)).isEqualTo(14);
        assertThat(width('a', 0x2e7f, 0xa4d0, 0xabff, 0xd7a4, 0xff61, 0x1f2ff)).isEqualTo(7);
        assertThat(width(0x301, 0x200d)).isZero();
    }

    private static int width(int... characters) {
        return ConsoleWords.width(new String(characters, 0, characters.length));
    }
}
