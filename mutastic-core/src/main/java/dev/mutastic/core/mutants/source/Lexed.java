package dev.mutastic.core.mutants.source;

import java.util.ArrayList;
import java.util.List;

/** A Java or Kotlin file, with its code told from its comments and its literals. */
public final class Lexed {
    private final String text;
    private final boolean kotlin;
    private final char[] code;
    private final List<Integer> lineComments = new ArrayList<>();

    public Lexed(String text, boolean kotlin) {
        this.text = text;
        this.kotlin = kotlin;
        this.code = text.toCharArray();
        readCode(0, false);
    }

    /** The text with comments as spaces and literals as quotes, and every offset unchanged. */
    public String code() {
        return new String(code);
    }

    /** Where each {@code //} comment starts. */
    List<Integer> lineComments() {
        return lineComments;
    }

    int endOfLine(int from) {
        int at = from;
        while (at < text.length() && !isBreak(at)) {
            at++;
        }
        return at;
    }

    /** Reads to the end or, in a string's template, past the brace that closes it. */
    private int readCode(int from, boolean inTemplate) {
        int depth = 0;
        int at = from;
        while (at < text.length()) {
            char c = text.charAt(at);
            if (text.startsWith("//", at)) {
                lineComments.add(at);
                at = cover(at, endOfLine(at), ' ');
            } else if (text.startsWith("/*", at)) {
                at = cover(at, endOfBlockComment(at), ' ');
            } else if (c == '"' || c == '\'' || c == '`') {
                at = cover(at, endOfLiteral(at), '"');
            } else {
                depth += c == '{' ? 1 : 0;
                depth -= c == '}' ? 1 : 0;
                at++;
                if (inTemplate && depth < 0) {
                    break;
                }
            }
        }
        return at;
    }

    private int endOfBlockComment(int start) {
        int depth = 1;
        int at = start + 2;
        while (at < text.length() && depth > 0) {
            boolean opens = kotlin && text.startsWith("/*", at);
            if (opens || text.startsWith("*/", at)) {
                depth += opens ? 1 : -1;
                at++;
            }
            at++;
        }
        return at;
    }

    private int endOfLiteral(int start) {
        boolean block = text.startsWith("\"\"\"", start);
        String quote = text.substring(start, start + (block ? 3 : 1));
        int at = start + quote.length();
        while (at < text.length() && (block || !isBreak(at))) {
            // Kotlin's raw string may end in quotes of its own.
            if (text.startsWith(quote, at)
                    && !(kotlin && block && text.startsWith(quote, at + 1))) {
                return at + quote.length();
            } else if (kotlin && text.startsWith("${", at)) {
                at = readCode(at + 2, true);
            } else {
                at += text.charAt(at) == '\\' && !(kotlin && block) ? 2 : 1;
            }
        }
        return Math.min(at, text.length());
    }

    private int cover(int start, int end, char with) {
        for (int at = start; at < end; at++) {
            if (!isBreak(at)) {
                code[at] = with;
            }
        }
        return end;
    }

    private boolean isBreak(int at) {
        return text.charAt(at) == '\n' || text.charAt(at) == '\r';
    }
}
