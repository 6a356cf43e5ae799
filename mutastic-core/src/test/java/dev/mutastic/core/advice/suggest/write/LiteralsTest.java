package dev.mutastic.core.advice.suggest.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.testing.Snippet;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class LiteralsTest {
    @Property(seed = "6", tries = 2, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void theCompilerReadsBackWhatWasWritten(@ForAll("values") List<Object> generated)
            throws Exception {
        List<Object> values = new ArrayList<>(generated);
        values.addAll(
                List.of(
                        "\\u000a\"\r\n",
                        '\'',
                        '\\',
                        Long.MIN_VALUE,
                        Float.NEGATIVE_INFINITY,
                        -0.0));
        String written =
                values.stream()
                        .map(each -> Literals.of(each, false))
                        .collect(Collectors.joining(",\n"));
        assertThat(written.chars()).allMatch(c -> c <= '~');
        Snippet snippet =
                Snippet.compile(
                        "public class All { public static Object[] all = {" + written + "}; }");
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {snippet.folder().toUri().toURL()})) {
            assertThat(loader.loadClass("All").getField("all").get(null))
                    .isEqualTo(values.toArray());
        }
    }

    @Test
    void kotlinHasItsOwnSpellings() {
        assertThat(
                        Stream.of("$a\f", '$', (byte) -1, Integer.MIN_VALUE)
                                .map(each -> Literals.of(each, true)))
                .containsExactly("\"\\$a\\u000c\"", "'$'", "(-1).toByte()", "Int.MIN_VALUE");
    }

    @Provide
    Arbitrary<List<Object>> values() {
        return Arbitraries.<Object>oneOf(
                        Arbitraries.strings().withChars("\\u\"'\n\r\0$\u00e9\ud83d").ofMaxLength(8),
                        Arbitraries.chars(),
                        Arbitraries.bytes(),
                        Arbitraries.shorts(),
                        Arbitraries.integers(),
                        Arbitraries.longs(),
                        Arbitraries.floats(),
                        Arbitraries.doubles())
                .list()
                .ofSize(300);
    }
}
