package dev.mutastic.core.advice.suggest.write;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A piece of source, and its static type.
 *
 * @param chain the text, with a {@link #LINK} wherever a long chain of calls may be broken
 * @param loose whether it needs parentheses before a dot
 * @param nullable whether Kotlin takes it for nullable
 */
record Expression(String chain, SourceType type, boolean loose, boolean nullable) {
    /** No literal holds it, since they are escaped. */
    static final String LINK = "\0";

    static final Expression NULL = new Expression("null", SourceType.NULL, false, true);

    static Expression of(String text, SourceType type) {
        return new Expression(text, type, text.startsWith("-") || text.startsWith("("), false);
    }

    static String list(List<Expression> all) {
        return all.stream().map(Expression::text).collect(Collectors.joining(", "));
    }

    String text() {
        return chain.replace(LINK, "");
    }

    /** The text as the left side of a dot. */
    String tight() {
        return loose ? "(" + text() + ")" : chain;
    }
}
