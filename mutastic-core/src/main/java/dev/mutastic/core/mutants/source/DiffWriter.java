package dev.mutastic.core.mutants.source;

import dev.mutastic.events.SourceDiff;
import dev.mutastic.events.model.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Shows an edit of one file as whole lines, among the other lines of its statement. */
final class DiffWriter {
    private static final int MOST_AROUND = 4;

    /** Of the text that a line has beside the change, more than this is cut to half as much. */
    private static final int WIDEST_BESIDE = 160;

    /** Bounds the time that it takes to find the lines which an edit of many lines keeps. */
    private static final int MOST_PAIRS = 250_000;

    private static final Pattern OPEN_END =
            Pattern.compile("(?:[(\\[,.=*/%&|^?]|(?<![-+])[-+]|->| [:<>]|\\breturn)$");
    private static final Pattern OPEN_START =
            Pattern.compile("[)\\].,=*/%&|^?:<>]|!=|([-+])(?!\\1)|instanceof\\b");
    private static final Pattern HEAD = Pattern.compile("(?:\\} *)?(?:if|else|for|while|do)\\b");

    private final List<String> lines;
    private final List<String> code;

    DiffWriter(String content, boolean kotlin) {
        this.lines = content.lines().toList();
        this.code = new Lexed(content, kotlin).code().lines().toList();
    }

    /** Null if the span does not hold the original. */
    @Nullable SourceDiff write(Span span, String original, String replacement) {
        int first = span.start().line() - 1;
        int last = span.end().line() - 1;
        if (last >= lines.size()
                || span.start().column() > lines.get(first).length() + 1
                || span.end().column() > lines.get(last).length() + 1) {
            return null;
        }
        String head = lines.get(first).substring(0, span.start().column() - 1);
        String tail = lines.get(last).substring(span.end().column() - 1);
        if (!(head + original + tail).lines().toList().equals(lines.subList(first, last + 1))) {
            return null;
        }
        String indent = head.substring(0, head.length() - head.stripLeading().length());
        String shownHead = indent + endOf(head.stripLeading());
        List<String> before = new ArrayList<>(linesOf(shownHead + original + startOf(tail)));
        boolean gap = replacement.isEmpty() && (head.isEmpty() || head.matches("(?s).*\\s"));
        String edited = shownHead + replacement + startOf(gap ? tail.stripLeading() : tail);
        if (replacement.isEmpty() && head.isBlank() && closesLineAbove(first, tail)) {
            first--;
            before.add(0, lines.get(first));
            edited = lines.get(first).stripTrailing() + startOf(tail.stripLeading());
        }
        List<String> after = edited.isBlank() ? List.of() : linesOf(edited);
        return amongNeighbours(first, last, compared(before, after), after.isEmpty());
    }

    /** Without the last link of a chain, its {@code ;} belongs on the line above. */
    private boolean closesLineAbove(int line, String tail) {
        return line > 0
                && tail.stripLeading().matches("(?s)[;,)].*")
                && !code.get(line - 1).isBlank()
                && code.get(line - 1).stripTrailing().length()
                        == lines.get(line - 1).stripTrailing().length()
                && lines.get(line - 1).strip().length() <= WIDEST_BESIDE;
    }

    private SourceDiff amongNeighbours(int first, int last, List<String> changed, boolean gone) {
        int top = first;
        int bottom = last;
        if (gone && opensBlock(first - 1) && codeAt(last + 1).startsWith("}")) {
            top--;
            bottom++;
        }
        while (first - top < MOST_AROUND && continues(top)) {
            top--;
        }
        while (bottom - last < MOST_AROUND && continues(bottom + 1)) {
            bottom++;
        }
        List<String> all = new ArrayList<>();
        lines.subList(top, first).forEach(line -> all.add(unchanged(line)));
        all.addAll(changed);
        lines.subList(last + 1, bottom + 1).forEach(line -> all.add(unchanged(line)));
        int margin =
                all.stream()
                        .map(line -> line.substring(1))
                        .filter(line -> !line.isBlank())
                        .mapToInt(line -> line.length() - line.stripLeading().length())
                        .min()
                        .orElse(0);
        all.replaceAll(
                line -> line.charAt(0) + line.substring(Math.min(margin + 1, line.length())));
        return new SourceDiff(top + 1, all);
    }

    private boolean opensBlock(int line) {
        return codeAt(line).endsWith("{");
    }

    /** Whether the line goes on with the statement above it, or is its body without braces. */
    private boolean continues(int line) {
        String above = codeAt(line - 1);
        String own = codeAt(line);
        if (above.isEmpty() || own.isEmpty() || above.endsWith(";") || above.endsWith("{")) {
            return false;
        }
        return OPEN_END.matcher(above).find()
                || OPEN_START.matcher(own).lookingAt()
                || (HEAD.matcher(above).lookingAt() && above.matches("(?s).*(\\)|else)"));
    }

    private String codeAt(int line) {
        return line < 0 || line >= code.size() ? "" : code.get(line).strip();
    }

    /** Both versions with their signs, and as many lines as can be shown as unchanged. */
    private static List<String> compared(List<String> before, List<String> after) {
        boolean affordable = (long) before.size() * after.size() <= MOST_PAIRS;
        int[][] shared = new int[affordable ? before.size() + 1 : 0][after.size() + 1];
        for (int i = shared.length - 2; i >= 0; i--) {
            for (int j = after.size() - 1; j >= 0; j--) {
                shared[i][j] =
                        before.get(i).equals(after.get(j))
                                ? shared[i + 1][j + 1] + 1
                                : Math.max(shared[i + 1][j], shared[i][j + 1]);
            }
        }
        List<String> signed = new ArrayList<>();
        int i = 0;
        int j = 0;
        while (affordable && i < before.size() && j < after.size()) {
            if (before.get(i).equals(after.get(j))) {
                signed.add(" " + before.get(i++));
                j++;
            } else if (shared[i + 1][j] >= shared[i][j + 1]) {
                signed.add("-" + before.get(i++));
            } else {
                signed.add("+" + after.get(j++));
            }
        }
        before.subList(i, before.size()).forEach(line -> signed.add("-" + line));
        after.subList(j, after.size()).forEach(line -> signed.add("+" + line));
        return signed;
    }

    private static List<String> linesOf(String text) {
        return text.lines().map(String::stripTrailing).toList();
    }

    private static String unchanged(String line) {
        return " " + startOf(line.stripTrailing());
    }

    private static String startOf(String text) {
        return text.codePointCount(0, text.length()) <= WIDEST_BESIDE
                ? text
                : text.substring(0, text.offsetByCodePoints(0, WIDEST_BESIDE / 2)) + "...";
    }

    private static String endOf(String text) {
        return text.codePointCount(0, text.length()) <= WIDEST_BESIDE
                ? text
                : "..."
                        + text.substring(
                                text.offsetByCodePoints(text.length(), -WIDEST_BESIDE / 2));
    }
}
