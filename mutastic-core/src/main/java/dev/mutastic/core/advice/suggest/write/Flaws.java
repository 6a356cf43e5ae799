package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.source.Lexed;
import java.util.Map;
import java.util.regex.Pattern;

/** Counts what a reader would stumble over in a test that is written. Less is better. */
final class Flaws {
    /** A smaller difference is a matter of taste. */
    static final int MARGIN = 25;

    private static final Map<Pattern, Integer> COSTS =
            Map.of(
                    Pattern.compile(";|\\bval\\b"),
                    10,
                    Pattern.compile("\\bnew\\b"),
                    4,
                    Pattern.compile(",\\s+(\\(byte\\) )?-?\\d"),
                    2,
                    Pattern.compile("\\([A-Z][\\w.<>?\\[\\]]*\\) [\\w(]"),
                    15,
                    Pattern.compile("\\b(other[A-Z]\\w*|\\w+[3-9]) ="),
                    15,
                    Pattern.compile("@SuppressWarnings|deepEquals"),
                    40,
                    Pattern.compile("\\.(to\\w*String|hashCode)\\(\\)"),
                    40,
                    Pattern.compile("(NotNull|DoesNotThrow|doesNotThrowAnyException)\\("),
                    30);

    private Flaws() {}

    static int in(Draft draft) {
        String code = new Lexed(draft.test().shownCode(), draft.target().kotlin()).code();
        return COSTS.entrySet().stream()
                .mapToInt(
                        each ->
                                each.getValue()
                                        * (int) each.getKey().matcher(code).results().count())
                .sum();
    }
}
