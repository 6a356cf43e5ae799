package dev.mutastic.core.mutants.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SourceMapTest {
    private static final String HEAD =
            """
            SMAP
            Kitchen.kt
            Kotlin
            *S Kotlin
            *F
            + 1 Kitchen.kt
            shop/Kitchen
            + 2 Home delivery.kt
            shop/Home_deliveryKt
            *L
            """;

    @Test
    void mapsInlinedLinesToTheirFileAndNotToTheCall() {
        SourceMap map =
                new SourceMap(
                        HEAD
                                + """
                                1#1,14:1
                                4#2,5:15
                                9:20
                                *S KotlinDebug
                                *F
                                + 2 Kitchen.kt
                                shop/Kitchen
                                *L
                                6#2:15,9
                                *E
                                """);

        assertThat(map.map(14)).isEqualTo(new SourceMap.Line("shop/Kitchen", "Kitchen.kt", 14));
        assertThat(map.map(16)).isEqualTo(delivery(5));
        assertThat(map.map(20)).isEqualTo(delivery(9));
        assertThat(map.map(21)).isNull();
    }

    @Property(seed = "5", tries = 200)
    void mapsEveryLineOfARangeAndNoOther(
            @ForAll @IntRange(min = 1, max = 9999) int input,
            @ForAll @IntRange(min = 1, max = 9999) int output,
            @ForAll @IntRange(min = 1, max = 9) int count,
            @ForAll @IntRange(min = 1, max = 3) int step) {
        SourceMap map = new SourceMap(HEAD + "%d#2,%d:%d,%d".formatted(input, count, output, step));

        for (int i = 0; i < count * step; i++) {
            assertThat(map.map(output + i)).isEqualTo(delivery(input + i / step));
        }
        assertThat(map.map(output - 1)).isNull();
        assertThat(map.map(output + count * step)).isNull();
    }

    @Property(seed = "5", tries = 200)
    void mapsNothingFromADamagedText(@ForAll @IntRange(max = 110) int cut, @ForAll String noise) {
        String text = HEAD.substring(0, Math.min(cut, HEAD.length())) + noise + "\n99999999999#1:1";

        assertThat(new SourceMap(text).map(1)).isNull();
    }

    private static SourceMap.Line delivery(int line) {
        return new SourceMap.Line("shop/Home_deliveryKt", "Home delivery.kt", line);
    }
}
