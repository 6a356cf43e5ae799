package dev.mutastic.aggregator.markdown;

import java.util.List;
import java.util.function.Function;

/** A Markdown document whose tables are bounded. It is given text that is escaped already. */
final class Page {
    private static final int MOST_ROWS = 25;
    private static final int MOST_TABLE_CHARACTERS = 6_000;

    private final StringBuilder text = new StringBuilder();
    private final String theRest;

    /**
     * @param theRest where to find the rows that do not fit
     */
    Page(String theRest) {
        this.theRest = theRest;
    }

    void paragraph(String markdown) {
        text.append(text.isEmpty() ? "" : "\n").append(markdown).append('\n');
    }

    void heading(String title) {
        paragraph("### " + title);
    }

    /** Nothing if there is no item. Those that do not fit are counted. */
    <T> void table(List<String> header, List<T> items, Function<T, List<Object>> cells) {
        table(header, items, 0, cells);
    }

    /** For the first items of a longer list. */
    <T> void table(
            List<String> header, List<T> items, int leftOut, Function<T, List<Object>> cells) {
        if (items.isEmpty()) {
            return;
        }
        StringBuilder table = new StringBuilder(row(header));
        table.append("\n|").append("---|".repeat(header.size()));
        int shown = 0;
        while (shown < Math.min(items.size(), MOST_ROWS)) {
            String row = row(cells.apply(items.get(shown)));
            if (table.length() + row.length() > MOST_TABLE_CHARACTERS) {
                break;
            }
            table.append('\n').append(row);
            shown++;
        }
        paragraph(table.toString());
        int more = items.size() - shown + leftOut;
        if (more > 0) {
            paragraph("And " + more + " more, in " + theRest + ".");
        }
    }

    @Override
    public String toString() {
        return text.toString();
    }

    private static String row(List<?> cells) {
        return "| " + String.join(" | ", cells.stream().map(String::valueOf).toList()) + " |";
    }
}
