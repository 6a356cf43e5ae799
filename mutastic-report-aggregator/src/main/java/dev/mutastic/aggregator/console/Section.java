package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.store.RunRecorder;
import dev.mutastic.events.model.SafeText;
import java.util.ArrayList;
import java.util.List;

/** A heading and the first few of its entries. With no entry it shows nothing. */
final class Section {
    private static final int SHOWN = 5;

    private final String title;
    private final String meaning;
    private final List<List<String>> entries = new ArrayList<>();

    Section(String title, String meaning) {
        this.title = title;
        this.meaning = meaning;
    }

    /** Users' text in either part is made harmless here. */
    void add(String entry, String... details) {
        List<String> lines = new ArrayList<>(List.of("  " + SafeText.of(entry)));
        for (String detail : details) {
            lines.add("    " + SafeText.of(detail));
        }
        entries.add(lines);
    }

    List<String> lines(Console console) {
        if (entries.isEmpty()) {
            return List.of();
        }
        List<String> lines =
                new ArrayList<>(List.of("", console.paint(Style.NOTE, title) + " " + meaning));
        entries.stream().limit(SHOWN).forEachOrdered(lines::addAll);
        if (entries.size() > SHOWN) {
            lines.add(
                    "  ... and " + (entries.size() - SHOWN) + " more, in " + RunRecorder.FILE_NAME);
        }
        return lines;
    }
}
