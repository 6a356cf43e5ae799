package dev.mutastic.core.mutants.source;

import com.sun.source.tree.Tree;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A change to a file's text, from {@code start} up to {@code end}, and the words for it.
 *
 * @param line the one that reports name; 0 for the line of {@code start}
 */
record Edit(int start, int end, String replacement, String description, int line) {
    private static final Set<String> OTHER_TOKENS = Set.of("++", "--", "//", "/*");

    Edit(int start, int end, String replacement, String description) {
        this(start, end, replacement, description, 0);
    }

    /** One edit that makes all of these, which do not overlap. */
    static Edit together(JavaFile file, List<Edit> edits, String description) {
        List<Edit> ordered = edits.stream().sorted(Comparator.comparingInt(Edit::start)).toList();
        int start = ordered.get(0).start;
        int end = start;
        StringBuilder replacement = new StringBuilder();
        for (Edit each : ordered) {
            replacement.append(file.text().content(), end, each.start).append(each.replacement);
            end = each.end;
        }
        return new Edit(start, end, replacement.toString(), description);
    }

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

    static String quote(String code) {
        return Quotes.of(code);
    }

    /** Ignores and their comments go by the line, so it must not move with an edit's layout. */
    Edit onLine(int named) {
        return new Edit(start, end, replacement, description, named);
    }

    /** This edit of a wider stretch, with code put before and after that. */
    Edit widened(JavaFile file, int from, String before, int to, String after) {
        String content = file.text().content();
        String inner = content.substring(from, start) + replacement + content.substring(end, to);
        return new Edit(from, to, before + inner + after, description, line);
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
