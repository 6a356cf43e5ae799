package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.source.Lexed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Breaks a method's long lines as its file does.
 *
 * @param width the room for a line of a method that is not yet indented
 * @param continuation what a line that goes on from the last is indented by
 */
record LineBreaks(int width, String continuation, boolean kotlin) {
    private static final int[] USUAL_WIDTHS = {80, 100, 120};
    private static final int WIDEST = 140;

    /** A shorter file may have no long line by chance. */
    private static final int LINES_THAT_SHOW_WIDTH = 150;

    private static final Pattern CONTINUED =
            Pattern.compile("(?m)^([ \\t]++)\\w.*[^;{}>:\\s]\\R\\1([ \\t]{1,8})[^\\s{]");

    private static final Pattern ASSIGNED =
            Pattern.compile("= (new |[\\w.]*(assert|expect)Throws\\()");

    static LineBreaks of(ClassText text, boolean kotlin) {
        List<String> lines = text.code().lines().filter(it -> !it.startsWith("import")).toList();
        int longest = lines.stream().mapToInt(it -> it.stripTrailing().length()).max().orElse(0);
        int least = Math.max(longest, lines.size() < LINES_THAT_SHOW_WIDTH ? USUAL_WIDTHS[1] : 0);
        int width = IntStream.of(USUAL_WIDTHS).filter(it -> it >= least).findFirst().orElse(WIDEST);
        Matcher continued = CONTINUED.matcher(text.code());
        return new LineBreaks(
                width - text.indent().length(),
                continued.find() ? continued.group(2) : text.indent().repeat(kotlin ? 1 : 2),
                kotlin);
    }

    String apply(String method) {
        List<String> codes = new Lexed(method, kotlin).code().lines().toList();
        List<String> lines = method.lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(i -> broken(lines.get(i), codes.get(i)))
                .collect(Collectors.joining("\n"));
    }

    private String broken(String line, String code) {
        if (line.length() <= width) {
            return line;
        }
        int start = line.length() - line.stripLeading().length();
        String indent = line.substring(0, start);
        List<Break> breaks = new ArrayList<>();
        List<Break> openings = new ArrayList<>();
        int depth = 0;
        for (int at = 1; at < code.length(); at++) {
            depth += Statement.nesting(code.charAt(at - 1));
            // A break after the sign is of use only if it saves another.
            if (depth == 0
                    && indent.length() + continuation.length() + line.length() - at <= width
                    && ASSIGNED.matcher(code)
                            .region(Math.max(0, at - 2), code.length())
                            .lookingAt()) {
                breaks.add(new Break(at, 0));
            } else if (code.startsWith(").", at - 1)) {
                breaks.add(new Break(at, 2 * depth + 1));
            } else if (depth > 0 && code.startsWith(", ", at - 2)) {
                breaks.add(new Break(at, 2 * depth));
            } else if (code.charAt(at - 1) == '(' && code.charAt(at) != ')') {
                openings.add(new Break(at, 2 * depth));
            }
        }

        // A first argument goes to the next line, where that keeps it whole.
        for (Break opening : openings) {
            breaks.stream()
                    .filter(it -> it.at() > opening.at() && it.level() == opening.level())
                    .findFirst()
                    .filter(
                            next ->
                                    next.at() > width
                                            && indent.length()
                                                            + continuation.length()
                                                            + next.at()
                                                            - opening.at()
                                                    <= width)
                    .ifPresent(next -> breaks.add(opening));
        }
        breaks.sort(Comparator.comparingInt(Break::at));
        return indent + piece(line, start, line.length(), indent, breaks);
    }

    /** A place for a break. Those of a lower level are in fewer parentheses; a dot's is odd. */
    private record Break(int at, int level) {}

    private String piece(String line, int from, int to, String indent, List<Break> all) {
        List<Break> inside = all.stream().filter(it -> from < it.at() && it.at() < to).toList();
        if (indent.length() + to - from <= width || inside.isEmpty()) {
            return line.substring(from, to).stripTrailing();
        }
        int level = inside.stream().mapToInt(Break::level).min().orElseThrow();
        List<Integer> ends = new ArrayList<>();
        inside.stream().filter(it -> it.level() == level).forEach(it -> ends.add(it.at()));
        ends.add(to);
        StringBuilder out = new StringBuilder();
        String current = indent;
        int start = from;
        for (int i = 0; i < ends.size(); i++) {
            // Arguments fill their lines, and a chain has one call on each.
            boolean nextFits =
                    level % 2 == 0
                            && i + 1 < ends.size()
                            && current.length() + ends.get(i + 1) - start <= width;
            if (!nextFits) {
                out.append(start == from ? "" : "\n" + current)
                        .append(piece(line, start, ends.get(i), current, inside));
                start = ends.get(i);
                current = indent + continuation;
            }
        }
        return out.toString();
    }
}
