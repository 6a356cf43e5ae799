package dev.mutastic.core.mutants.source;

import com.sun.source.tree.Tree;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A change to a file's text, from {@code start} up to {@code end}, and the words for it. */
record Edit(int start, int end, String replacement, String description) {
    private static final int LONGEST_QUOTE = 60;
    private static final Set<String> OTHER_TOKENS = Set.of("++", "--", "//", "/*");

    /** Puts one piece of code in a node's place, and is described as just that. */
    static Edit replacing(JavaFile file, Tree node, String replacement) {
        return new Edit(
                file.start(node),
                file.end(node),
                replacement,
                becomes(file.textOf(node), replacement));
    }

    /** Changes the operator that follows an operand; null if it is spelled with Unicode escapes. */
    static @Nullable Edit ofOperatorAfter(JavaFile file, Tree operand, String from, String to) {
        return ofOperatorAt(file, file.text().skipBlanks(file.end(operand)), from, to);
    }

    static @Nullable Edit ofOperatorAt(JavaFile file, int start, String from, String to) {
        return file.text().content().startsWith(from, start)
                ? new Edit(start, start + from.length(), to, becomes(from, to))
                : null;
    }

    static String becomes(String from, String to) {
        return quote(from) + " becomes " + quote(to);
    }

    /** Code as descriptions show it: on one line, and cut short if it is long. */
    static String quote(String code) {
        String flat = code.lines().map(String::strip).collect(Collectors.joining(" "));
        if (flat.codePointCount(0, flat.length()) > LONGEST_QUOTE) {
            flat = flat.substring(0, flat.offsetByCodePoints(0, LONGEST_QUOTE - 3)) + "...";
        }
        return "`" + flat + "`";
    }

    /** The replacement, with a space where it would run into a neighbour, as in {@code a+-b}. */
    String spacedReplacement(String content) {
        if (replacement.isEmpty()) {
            return replacement;
        }
        boolean before = start > 0 && runTogether(content.charAt(start - 1), replacement.charAt(0));
        boolean after =
                end < content.length()
                        && runTogether(
                                replacement.charAt(replacement.length() - 1), content.charAt(end));
        return (before ? " " : "") + replacement + (after ? " " : "");
    }

    private static boolean runTogether(char left, char right) {
        return (Character.isJavaIdentifierPart(left) && Character.isJavaIdentifierPart(right))
                || OTHER_TOKENS.contains("" + left + right);
    }
}
