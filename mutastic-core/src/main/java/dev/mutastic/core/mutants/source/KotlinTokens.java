package dev.mutastic.core.mutants.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts Kotlin source into tokens. Comments are left out; a template's code is cut up too. */
final class KotlinTokens {
    private static final List<String> SYMBOLS =
            List.of(
                    "===", "!==", "..<", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=",
                    "*=", "/=", "%=", "->", "?.", "?:", "::", "..", "!!");
    private static final Pattern ATOM =
            Pattern.compile(
                    "0[xX]\\w+|\\d[\\d_]*(\\.\\d[\\d_]*)?([eE][+-]?\\d+)?\\w*|[\\p{L}_][\\p{L}\\p{N}_]*"
                            + "|`[^`\\n]*`|'(\\\\u\\w{4}|\\\\.|[^'\\n])'");

    /** Any stretch of a string's text, with its quotes, has the text {@code "}. */
    record Token(String text, int start, int end) {
        boolean is(String... any) {
            return Arrays.asList(any).contains(text);
        }

        boolean isWord() {
            return Character.isLetter(text.charAt(0)) || "_`".indexOf(text.charAt(0)) >= 0;
        }
    }

    private final String source;
    private final List<Token> tokens = new ArrayList<>();

    /** For each open brace, the quotes of the string that it interrupts; or nothing. */
    private final Deque<String> braces = new ArrayDeque<>();

    private int at;

    private KotlinTokens(String source) {
        this.source = source;
    }

    static List<Token> of(String source) {
        KotlinTokens reader = new KotlinTokens(source);
        Matcher atom = ATOM.matcher(source);
        while (reader.at < source.length()) {
            reader.next(atom);
        }
        return reader.tokens;
    }

    private void next(Matcher atom) {
        char c = source.charAt(at);
        if (Character.isWhitespace(c)) {
            at++;
        } else if (sees("//")) {
            while (at < source.length() && !sees("\n") && !sees("\r")) {
                at++;
            }
        } else if (sees("/*")) {
            skipComment();
        } else if (c == '"') {
            String quotes = sees("\"\"\"") ? "\"\"\"" : "\"";
            readText(quotes, quotes.length());
        } else if (atom.region(at, source.length()).lookingAt()) {
            add(atom.group());
        } else {
            add(SYMBOLS.stream().filter(this::sees).findFirst().orElse(String.valueOf(c)));
            if (c == '{') {
                braces.push("");
            } else if (c == '}' && !braces.isEmpty()) {
                String quotes = braces.pop();
                if (!quotes.isEmpty()) {
                    readText(quotes, 0);
                }
            }
        }
    }

    /** Kotlin's comments nest. */
    private void skipComment() {
        int depth = 0;
        do {
            int change = sees("/*") ? 1 : sees("*/") ? -1 : 0;
            depth += change;
            at += change == 0 ? 1 : 2;
        } while (depth > 0 && at < source.length());
    }

    private void readText(String quotes, int opening) {
        int start = at;
        boolean raw = quotes.length() > 1;
        at += opening;
        while (at < source.length() && !sees(quotes) && !sees("${")) {
            at += !raw && sees("\\") ? 2 : 1;
        }
        boolean template = sees("${");
        while (raw && sees("\"\"\"\"")) {
            at++;
        }
        at = Math.min(source.length(), at + (template ? 1 : quotes.length()));
        if (at > start) {
            tokens.add(new Token("\"", start, at));
        }
        if (template) {
            add("{");
            braces.push(quotes);
        }
    }

    private boolean sees(String text) {
        return source.startsWith(text, at);
    }

    private void add(String text) {
        tokens.add(new Token(text, at, at + text.length()));
        at += text.length();
    }
}
