package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.source.KotlinTokens.Token;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The tokens of one line of a Kotlin file. Positions count the file's tokens. */
record KotlinLine(SourceText text, List<Token> tokens, int first, int end) {
    private static final Token NOTHING = new Token(";", -1, -1);

    static KotlinLine of(SourceText text, List<Token> tokens, int line) {
        return new KotlinLine(
                text, tokens, firstFrom(text, tokens, line), firstFrom(text, tokens, line + 1));
    }

    Token get(int position) {
        return position >= 0 && position < tokens.size() ? tokens.get(position) : NOTHING;
    }

    List<Integer> where(IntPredicate test) {
        return IntStream.range(first, end).filter(test).boxed().toList();
    }

    boolean has(String... texts) {
        return !where(at -> get(at).is(texts)).isEmpty();
    }

    boolean isBinary(int at) {
        Token before = get(at - 1);
        char last = before.text().charAt(before.text().length() - 1);
        return at > first
                && !before.is("return", "else", "in", "to", "until", "downTo", "step")
                && (Character.isLetterOrDigit(last)
                        || "_`'\")]}".indexOf(last) >= 0
                        || before.is("!!", "++", "--"));
    }

    /** Spaces on both sides tell a comparison from the bracket of a type argument. */
    boolean isSpaced(int at) {
        return get(at - 1).end() < get(at).start() && get(at).end() < get(at + 1).start();
    }

    boolean adjoins(int at, String text) {
        return get(at - 1).is(text) || get(at + 1).is(text);
    }

    /** Whether the operator at {@code left} surely runs before the like one at {@code right}. */
    boolean runsBefore(int left, int right, boolean comparisons) {
        int depth = 0;
        for (int at = left + 1; at < right; at++) {
            Token token = get(at);
            depth += token.is("(", "[") ? 1 : token.is(")", "]") ? -1 : 0;
            if (token.is("{", "if", "when", "try")) {
                return false;
            } else if (depth < 0 || (depth == 0 && token.is("&&", "||", ","))) {
                return true;
            }
        }
        return depth == 0 && !comparisons && !get(left).text().endsWith("=");
    }

    /** The position of the bracket that the token closes; its own if it closes none. */
    int opening(int close) {
        int depth = 0;
        int at = close;
        do {
            depth += get(at).is(")", "]", "}") ? 1 : get(at).is("(", "[", "{") ? -1 : 0;
        } while (depth > 0 && --at >= 0);
        return at;
    }

    /** The position of what closes a bracket or type arguments; the token's own for any other. */
    int closing(int open) {
        if (get(open).is("<")) {
            return adjoinsBefore(open) ? endOfTypeArguments(open) : open;
        }
        int depth = 0;
        int at = open;
        do {
            depth += get(at).is("(", "[", "{") ? 1 : get(at).is(")", "]", "}") ? -1 : 0;
        } while (depth > 0 && ++at < tokens.size());
        return at;
    }

    private int endOfTypeArguments(int open) {
        int depth = 0;
        for (int at = open; get(at).isWord() || get(at).is("<", ">", ",", ".", "?", "*"); at++) {
            depth += get(at).is("<") ? 1 : get(at).is(">") ? -1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        return open;
    }

    boolean adjoinsBefore(int at) {
        return get(at - 1).end() == get(at).start();
    }

    boolean startsLine(int at) {
        return at <= 0 || text.line(get(at - 1).end() - 1) < text.line(get(at).start());
    }

    /** Whether the token is the parenthesis that ends the head of an {@code if} or a loop. */
    boolean endsHead(int at) {
        return get(at).is(")") && get(opening(at) - 1).is("if", "for", "while");
    }

    boolean isCall(int at, String name) {
        return get(at).is(name) && get(at + 1).is("(", "{") && !get(at - 1).is("fun");
    }

    /** The position after a call's arguments and its lambda. */
    int afterCall(int name) {
        int at = get(name + 1).is("(") ? closing(name + 1) + 1 : name + 1;
        return get(at).is("{") ? closing(at) + 1 : at;
    }

    /** Those between a call's parentheses, without their names. */
    List<KotlinCode> argumentsOf(int name) {
        int end = get(name + 1).is("(") ? closing(name + 1) : name + 2;
        return new KotlinCode(this, name + 2, end)
                .split().stream()
                        .map(
                                each ->
                                        get(each.from() + 1).is("=")
                                                ? new KotlinCode(this, each.from() + 2, each.to())
                                                : each)
                        .toList();
    }

    /** The name that a property's getter or setter has in the class file. */
    static String accessor(String prefix, String property) {
        return prefix + Character.toUpperCase(property.charAt(0)) + property.substring(1);
    }

    private static int firstFrom(SourceText text, List<Token> tokens, int line) {
        int low = 0;
        int high = tokens.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (text.line(tokens.get(middle).start()) < line) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
