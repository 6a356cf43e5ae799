package dev.mutastic.events.model;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Sets the project's text apart from Mutastic's own words, for a reader that follows orders. */
public final class Fence {
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private Fence() {}

    /**
     * The lines as a Markdown code block. Each stays one line, and the fence is longer than any run
     * of backticks in them, so that nothing inside can end the block.
     */
    public static List<String> around(List<String> lines) {
        List<String> safe = lines.stream().map(SafeText::of).toList();
        String fence = backticks(String.join("\n", safe), 3);
        List<String> block = new ArrayList<>(List.of(fence + "data"));
        block.addAll(safe);
        block.add(fence);
        return block;
    }

    /** At least so many backticks, and more than the text has in a row. */
    public static String backticks(String text, int fewest) {
        int longest =
                BACKTICKS
                        .matcher(text)
                        .results()
                        .mapToInt(run -> run.end() - run.start())
                        .max()
                        .orElse(0);
        return "`".repeat(Math.max(fewest, longest + 1));
    }
}
