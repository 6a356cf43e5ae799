package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.queue.Link;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.SourceDiff;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.model.SafeText;
import dev.mutastic.events.model.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The missed mutants of one item: where they are, their source, each change, and the tests. */
final class Card {
    private static final int PAGE_WIDTH = 110;
    private static final int TESTS_NAMED = 3;
    private static final int IDS_NAMED = 8;

    /** Of a longer line, only this many characters around the change are shown. */
    private static final int SOURCE_SHOWN = 160;

    private final Console console;
    private List<String> source = List.of();
    private final List<String> lines = new ArrayList<>();
    private final int gutter;
    private String quoted = "";

    private Card(Console console, int longestFile) {
        this.console = console;
        this.gutter = 2 + Integer.toString(longestFile).length();
    }

    static List<String> of(Console console, Sources sources, MutantResult mutant) {
        return of(console, sources, new ItemLines(List.of(List.of(mutant)), List.of()), null);
    }

    static List<String> of(Console console, Sources sources, ItemLines item, @Nullable Link link) {
        List<MutantResult> mutants = item.shownMutants();
        Map<String, List<String>> files = new HashMap<>();
        mutants.forEach(
                mutant ->
                        files.computeIfAbsent(
                                mutant.location().file(),
                                file -> sources.textOf(file).lines().toList()));
        Card card = new Card(console, files.values().stream().mapToInt(List::size).max().orElse(0));
        String method = "";
        for (MutantResult mutant : mutants) {
            Location location = mutant.location();
            if (!method.equals(location.file() + location.methodInWords())) {
                card.lines.add(
                        (method.isEmpty() ? console.paint(Style.BAD, "MISSED") : "   and")
                                + " "
                                + console.paint(Style.STRONG, console.placeOf(location, sources))
                                + " in "
                                + SafeText.of(location.methodInWords()));
                method = location.file() + location.methodInWords();
                card.source = files.getOrDefault(location.file(), List.of());
                card.quoted = "";
            }
            card.change(mutant);
        }
        if (!item.hidden().isEmpty()) {
            card.add(
                    "",
                    '|',
                    "... and "
                            + item.hidden().size()
                            + " more: "
                            + console.paint(
                                    Style.FAINT,
                                    item.hidden().stream()
                                                    .limit(IDS_NAMED)
                                                    .map(MutantResult::id)
                                                    .collect(Collectors.joining(" "))
                                            + (item.hidden().size() > IDS_NAMED ? " ..." : "")));
        }
        if (link != null) {
            card.add("", '=', "one gap: " + link.inWords());
        }
        card.tests(mutants.get(0).location(), mutants, item.shown().size() > 1);
        return card.lines;
    }

    private void change(MutantResult mutant) {
        SourceDiff diff = mutant.get(MutantResult.DIFF);
        if (diff != null) {
            lines.addAll(new DiffRows(console, gutter).of(diff, mutant.mutation(), mutant.id()));
            quoted = "";
            return;
        }
        String description = SafeText.of(mutant.mutation().description());
        String label = description + "  " + console.paint(Style.FAINT, mutant.id());
        String marker = quote(mutant.location());
        if (marker.isEmpty()) {
            add("", '|', label);
            return;
        }
        String painted = console.paint(Style.BAD, marker);
        if (marker.length() + description.length() + mutant.id().length() + gutter <= PAGE_WIDTH) {
            add("", '|', painted + " " + label);
        } else {
            add("", '|', painted);
            add("", '|', label);
        }
    }

    /** Shows the source, unless it was just shown, and gives the marks to put under the change. */
    private String quote(Location location) {
        Span span = location.span();
        int number = span == null ? location.line() : span.start().line();
        if (number < 1 || number > source.size()) {
            return "";
        }
        String text = source.get(number - 1).stripTrailing();
        int indent = text.length() - text.stripLeading().length();
        int start =
                span == null
                        ? indent
                        : Math.max(indent, Math.min(span.start().column() - 1, text.length()));
        int from = start - indent < SOURCE_SHOWN - 20 ? indent : start - SOURCE_SHOWN / 2;
        int to = Math.min(text.length(), from + SOURCE_SHOWN);
        String lead = from > indent ? "..." : "";
        String shown =
                lead + SafeText.of(text.substring(from, to)) + (to < text.length() ? "..." : "");
        if (!quoted.equals(number + ":" + shown)) {
            quoted = number + ":" + shown;
            add(Integer.toString(number), '|', shown);
        }
        if (span == null) {
            return "";
        }
        int end =
                span.end().line() > number
                        ? to
                        : Math.max(start, Math.min(span.end().column() - 1, to));
        return " ".repeat(lead.length() + width(text.substring(from, start)))
                + "^".repeat(width(text.substring(start, end)));
    }

    private void tests(Location location, List<MutantResult> mutants, boolean severalLines) {
        Set<String> reaching = new HashSet<>();
        mutants.forEach(mutant -> reaching.addAll(mutant.coveredBy()));
        List<String> tests = TestNames.ownFirst(location.className(), reaching);
        // No test runs an annotation: those that run any of its class stand for it.
        String reached =
                mutants.stream()
                                .allMatch(
                                        mutant ->
                                                mutant.get(MutantResult.OPERATOR)
                                                        .matches("mutastic/.*-annotation"))
                        ? "class"
                        : severalLines ? "code" : "line";
        String summary =
                ConsoleWords.count(tests.size(), "test")
                        + (tests.size() == 1
                                ? " runs this " + reached + " and still passes:"
                                : " run this " + reached + " and still pass:");
        String names = SafeText.of(TestNames.inBrief(tests, TESTS_NAMED));
        if (gutter + summary.length() + names.length() <= PAGE_WIDTH) {
            add("", '=', summary + " " + names);
        } else {
            add("", '=', summary);
            add("", ' ', names);
        }
    }

    private void add(String number, char rule, String text) {
        lines.add(
                console.paint(
                                Style.FAINT,
                                " ".repeat(gutter - number.length()) + number + " " + rule)
                        + " "
                        + text);
    }

    private static int width(String source) {
        return ConsoleWords.width(SafeText.of(source));
    }
}
