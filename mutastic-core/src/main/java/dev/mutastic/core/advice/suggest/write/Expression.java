package dev.mutastic.core.advice.suggest.write;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A piece of source, and its static type.
 *
 * @param loose whether it needs parentheses before a dot
 * @param nullable whether Kotlin takes it for nullable
 */
record Expression(String text, SourceType type, boolean loose, boolean nullable) {
    static final Expression NULL = new Expression("null", SourceType.NULL, false, true);

    static Expression of(String text, SourceType type) {
        return new Expression(text, type, text.startsWith("-") || text.startsWith("("), false);
    }

    static String list(List<Expression> all) {
        return all.stream().map(Expression::text).collect(Collectors.joining(", "));
    }

    /** The text as the left side of a dot. */
    String tight() {
        return loose ? "(" + text + ")" : text;
    }
}
