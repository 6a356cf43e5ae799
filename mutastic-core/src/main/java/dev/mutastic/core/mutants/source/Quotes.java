package dev.mutastic.core.mutants.source;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Code as descriptions show it: on one line, and abridged if it is long. The diff has it whole. */
final class Quotes {
    private static final int LONGEST = 80;
    private static final int MOST_ABRIDGED = 8;
    private static final String DOTS = "...";
    private static final Pattern BLANKS = Pattern.compile("\\s{2,}|[\\r\\n]");

    private Quotes() {}

    static String of(String code) {
        String flat = inOneLine(code);
        for (int round = 0; round < MOST_ABRIDGED && !fits(flat); round++) {
            flat = withoutLongestArguments(flat);
        }
        if (!fits(flat)) {
            int cut = flat.offsetByCodePoints(0, LONGEST - DOTS.length());
            int space = flat.lastIndexOf(' ', cut - 1);
            flat = flat.substring(0, space > cut / 2 ? space + 1 : cut) + DOTS;
        }
        return "`" + flat + "`";
    }

    private static boolean fits(String code) {
        return code.codePointCount(0, code.length()) <= LONGEST;
    }

    /** Without comments, and without a space where only a line's end called for one. */
    private static String inOneLine(String text) {
        if (text.lines().count() <= 1) {
            return text.strip();
        }
        String code = new Lexed(text, false).code();
        StringBuilder flat = new StringBuilder();
        int from = 0;
        for (Matcher blanks = BLANKS.matcher(code); blanks.find(); from = blanks.end()) {
            flat.append(text, from, blanks.start());
            boolean tight =
                    code.startsWith("(", blanks.start() - 1)
                            || code.startsWith(".", blanks.end())
                            || code.startsWith(")", blanks.end());
            flat.append(tight ? "" : " ");
        }
        return flat.append(text, from, text.length()).toString().strip().replaceAll("\\s{2,}", " ");
    }

    /** With dots for the longest arguments or body. */
    private static String withoutLongestArguments(String text) {
        String code = new Lexed(text, false).code();
        int start = 0;
        int end = DOTS.length();
        int open = 0;
        int depth = 0;
        for (int at = 0; at < code.length(); at++) {
            char c = code.charAt(at);
            boolean call =
                    c == '('
                            && at > 0
                            && (Character.isJavaIdentifierPart(code.charAt(at - 1))
                                    || code.charAt(at - 1) == '>');
            if (depth == 0 ? call || c == '{' : c == '(' || c == '{') {
                open = depth++ == 0 ? at + 1 : open;
            } else if ((c == ')' || c == '}')
                    && depth > 0
                    && --depth == 0
                    && at - open > end - start) {
                start = open;
                end = at;
            }
        }
        return start == 0 ? text : text.substring(0, start) + DOTS + text.substring(end);
    }
}
