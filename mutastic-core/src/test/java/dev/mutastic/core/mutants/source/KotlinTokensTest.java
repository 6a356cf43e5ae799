package dev.mutastic.core.mutants.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.source.KotlinTokens.Token;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class KotlinTokensTest {
    /** Pieces of source, with their tokens. */
    private static final Map<String, String> PIECES =
            new TreeMap<>(
                    Map.of(
                            "a?.b?:1e-3f", "a ?. b ?: 1e-3f",
                            "1..<n", "1 ..< n",
                            "x!==y->z", "x !== y -> z",
                            "/* a /* < */ > */", "",
                            "// \" < \r\n", "",
                            "'\"' '\\''", "'\"' '\\''",
                            "`a+b`", "`a+b`",
                            "\"< \\\" \\${ //\"", "\"",
                            "\"${f{\"+\"}-1} >\"", "\" { f { \" } - 1 } \"",
                            "\"\"\"\\ \" \n*\"\"\"\"", "\""));

    @Test
    void givesEachTokensPlace() {
        assertThat(KotlinTokens.of(" a>=10"))
                .containsExactly(
                        new Token("a", 1, 2), new Token(">=", 2, 4), new Token("10", 4, 6));
    }

    @Property(seed = "5", tries = 200)
    void cutsEachPieceTheSameWhateverSurroundsIt(@ForAll("pieces") List<String> pieces) {
        List<String> expected =
                pieces.stream()
                        .flatMap(piece -> Arrays.stream(PIECES.getOrDefault(piece, "").split(" ")))
                        .filter(text -> !text.isEmpty())
                        .toList();

        assertThat(KotlinTokens.of(String.join(" ", pieces)).stream().map(Token::text).toList())
                .isEqualTo(expected);
    }

    @Property(seed = "5", tries = 500)
    void cutsAnyTextIntoTokensThatDoNotOverlap(@ForAll("noise") String text) {
        int end = 0;
        for (Token token : KotlinTokens.of(text)) {
            assertThat(token.start()).isBetween(end, token.end() - 1);
            end = token.end();
        }
        assertThat(end).isLessThanOrEqualTo(text.length());
    }

    @Provide
    Arbitrary<List<String>> pieces() {
        return Arbitraries.of(PIECES.keySet()).list().ofMaxSize(8);
    }

    @Provide
    Arbitrary<String> noise() {
        return Arbitraries.strings().withChars("\"'`${}/*\\\n a1<=").ofMaxLength(30);
    }
}
