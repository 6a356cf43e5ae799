package dev.mutastic.aggregator.console;

import dev.mutastic.events.Mutation;
import dev.mutastic.events.SourceDiff;
import dev.mutastic.events.SourceDiff.Row;
import dev.mutastic.events.model.SafeText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Prints a mutant's diff, with the change in words below it.
 *
 * @param gutter the columns that the lines' numbers take
 */
record DiffRows(Console console, int gutter) {
    private static final int PAGE_WIDTH = 110;
    static final int MOST_ALIKE = 40;

    List<String> of(SourceDiff diff, Mutation mutation, String id) {
        List<Row> rows = diff.rows(MOST_ALIKE);
        List<String> lines = new ArrayList<>(rows.stream().map(this::printed).toList());
        String description = SafeText.of(mutation.description());
        String label = description + "  " + console.paint(Style.FAINT, id);
        List<Row> changed = rows.stream().filter(row -> row.sign() != ' ').toList();
        String marks =
                changed.size() == 2 && changed.get(0).sign() == '-' && changed.get(1).sign() == '+'
                        ? marks(changed.get(0).text(), changed.get(1).text(), mutation)
                        : "";
        if (marks.isEmpty()) {
            lines.add(remark(label));
            return lines;
        }
        int below = rows.indexOf(changed.get(1)) + 1;
        String painted = console.paint(Style.BAD, marks);
        if (gutter + marks.length() + description.length() + id.length() <= PAGE_WIDTH) {
            lines.add(below, remark(painted + " " + label));
        } else {
            lines.add(below, remark(painted));
            lines.add(remark(label));
        }
        return lines;
    }

    /** What goes under the new part of a line; empty if it has none. */
    private static String marks(String before, String after, Mutation mutation) {
        String original = Objects.requireNonNullElse(mutation.original(), "");
        String replacement = Objects.requireNonNullElse(mutation.replacement(), "");
        int start = Arrays.mismatch(before.toCharArray(), after.toCharArray());
        while (start >= 0
                && !(before.startsWith(original, start) && after.startsWith(replacement, start))) {
            start--;
        }
        return start < 0 || replacement.isEmpty() || replacement.length() == after.strip().length()
                ? ""
                : " ".repeat(width(after.substring(0, start))) + "^".repeat(width(replacement));
    }

    private String printed(Row row) {
        String number = row.number() == 0 ? "" : Integer.toString(row.number());
        String text = SafeText.of(row.text());
        if (row.sign() == ' ') {
            return (margin(number, "|") + " " + text).stripTrailing();
        }
        String signed = SafeText.of(row.sign() + " " + text).stripTrailing();
        return margin(number, "")
                + console.paint(row.sign() == '-' ? Style.REMOVED : Style.ADDED, signed);
    }

    private String remark(String text) {
        return margin("", "|") + " " + text;
    }

    private String margin(String number, String rule) {
        return console.paint(
                Style.FAINT,
                " ".repeat(Math.max(0, gutter - number.length())) + number + " " + rule);
    }

    private static int width(String source) {
        return ConsoleWords.width(SafeText.of(source));
    }
}
