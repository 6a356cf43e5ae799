package dev.mutastic.events;

import java.util.ArrayList;
import java.util.List;

/**
 * A mutant's lines of source, before and after, without the indentation that they share.
 *
 * @param line the number in the file of the first of them
 * @param lines each starts with {@code -} if it goes, {@code +} if it comes, or else a space
 */
public record SourceDiff(int line, List<String> lines) {
    private static final int MOST_UNCHANGED = 6;
    private static final int WIDEST = 400;

    /**
     * One line to show.
     *
     * @param number in the file; 0 for a new line, and for a row that stands for several lines
     */
    public record Row(int number, char sign, String text) {}

    public SourceDiff {
        lines = lines.stream().map(each -> each.isEmpty() ? " " : each).toList();
    }

    /** The lines, with the middle left out of any stretch of more than so many with one sign. */
    public List<Row> rows(int mostAlike) {
        List<Row> rows = new ArrayList<>();
        List<Row> alike = new ArrayList<>();
        int number = line;
        for (String each : lines) {
            char sign = each.charAt(0);
            if (!alike.isEmpty() && alike.get(0).sign != sign) {
                rows.addAll(shortened(alike, mostAlike));
                alike.clear();
            }
            alike.add(new Row(sign == '+' ? 0 : number++, sign, narrowed(each.substring(1))));
        }
        rows.addAll(shortened(alike, mostAlike));
        return rows;
    }

    /** The {@link #rows} as a diff is usually written. They are not yet safe text. */
    public List<String> text(int mostAlike) {
        return rows(mostAlike).stream()
                .map(row -> (row.sign + " " + row.text).stripTrailing())
                .toList();
    }

    private static List<Row> shortened(List<Row> alike, int mostAlike) {
        boolean unchanged = !alike.isEmpty() && alike.get(0).sign == ' ';
        int most = unchanged ? Math.min(mostAlike, MOST_UNCHANGED) : mostAlike;
        if (alike.size() <= most) {
            return alike;
        }
        int each = (most - 1) / 2;
        List<Row> rows = new ArrayList<>(alike.subList(0, each));
        rows.add(new Row(0, alike.get(0).sign, "... " + (alike.size() - 2 * each) + " more lines"));
        rows.addAll(alike.subList(alike.size() - each, alike.size()));
        return rows;
    }

    private static String narrowed(String text) {
        return text.codePointCount(0, text.length()) <= WIDEST
                ? text
                : text.substring(0, text.offsetByCodePoints(0, WIDEST)) + "...";
    }
}
