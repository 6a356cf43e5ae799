package dev.mutastic.aggregator.report;

import dev.mutastic.aggregator.queue.Item;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.SourceDiff;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.Why;
import dev.mutastic.events.model.SafeText;
import dev.mutastic.events.model.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * An uncaught mutant, as a pull request shows it.
 *
 * @param path its file, relative to the repository
 * @param tests how many tests reach it
 * @param someTests the first few by name
 * @param others the rest of the item that it leads
 */
public record ReportedMiss(
        String path,
        MutantResult mutant,
        Standing standing,
        int tests,
        String someTests,
        List<MutantResult> others) {
    private static final int OTHERS_NAMED = 5;
    private static final int LONGEST_TEXT = 300;
    private static final int DIFF_LINES = 9;

    /** Thousands are kept at once, so the lists of tests, which can be long, are dropped. */
    static ReportedMiss of(String path, MutantResult mutant, Standing standing) {
        return new ReportedMiss(
                path,
                mutant.with(MutantResult.COVERED_BY, List.of())
                        .with(MutantResult.DIFFERED_IN, null)
                        .with(MutantResult.DIFFERENTIAL, null),
                standing,
                mutant.coveredBy().size(),
                TestNames.inBrief(mutant.coveredBy(), 3),
                List.of());
    }

    ReportedMiss leading(Item item) {
        return new ReportedMiss(
                path,
                mutant,
                standing,
                tests,
                someTests,
                item.mutants().subList(1, item.mutants().size()));
    }

    /** The rest of its item: {@code 3 more, at line 7, Order.java:12}. */
    public String othersInWords() {
        if (others.stream()
                .map(MutantResult::location)
                .allMatch(
                        place ->
                                place.line() == mutant.location().line()
                                        && place.file().equals(mutant.location().file()))) {
            return others.size() + " more on this line";
        }
        List<String> places =
                others.stream()
                        .map(MutantResult::location)
                        .sorted(
                                Comparator.comparing(
                                                (Location place) ->
                                                        !place.file()
                                                                .equals(mutant.location().file()))
                                        .thenComparing(Location::file)
                                        .thenComparingInt(Location::line))
                        .map(
                                place ->
                                        (place.file().equals(mutant.location().file())
                                                        ? "line "
                                                        : place.file()
                                                                        .substring(
                                                                                place.file()
                                                                                                .lastIndexOf(
                                                                                                        '/')
                                                                                        + 1)
                                                                + ":")
                                                + place.line())
                        .distinct()
                        .toList();
        return brief(
                others.size()
                        + " more, at "
                        + String.join(
                                ", ", places.subList(0, Math.min(places.size(), OTHERS_NAMED)))
                        + (places.size() > OTHERS_NAMED ? ", ..." : ""));
    }

    /** How a mutant stands to the baseline. */
    public enum Standing {
        NEW,
        /** The run did not have {@code failOnNew}. */
        NOT_COMPARED,
        ACCEPTED
    }

    public int line() {
        return Math.max(1, mutant.location().line());
    }

    public boolean covered() {
        return mutant.status() == Status.SURVIVED;
    }

    public String title() {
        return covered() ? "Missed mutant" : "Mutant not covered";
    }

    /** What changed, who passed and what to do, as lines of safe text. */
    public List<String> message() {
        List<String> lines = new ArrayList<>();
        lines.add(
                brief(mutant.location().methodInWords())
                        + ": "
                        + brief(mutant.mutation().description())
                        + (covered() ? ", and no test fails." : ", and no test reaches it."));
        lines.addAll(diff());
        if (tests > 0) {
            lines.add("Still passing: " + brief(someTests));
        }
        Why why = mutant.get(MutantResult.WHY);
        if (why != null) {
            lines.add("Why: " + brief(why.explanation()));
            lines.add("Fix: " + brief(why.fix().replace('\n', ' ')));
        }
        if (!others.isEmpty()) {
            lines.add("Also missed: " + othersInWords());
        }
        String replay = mutant.get(MutantResult.REPRODUCE);
        // A command that is cut short is worse than none.
        lines.add(
                replay == null || replay.length() > 2 * LONGEST_TEXT
                        ? "Mutant: " + brief(mutant.id())
                        : "Replay: " + SafeText.of(replay));
        return lines;
    }

    /** The change as source, in lines of safe text; none if it is not known. */
    public List<String> diff() {
        SourceDiff diff = mutant.get(MutantResult.DIFF);
        return diff == null
                ? List.of()
                : diff.text(DIFF_LINES).stream()
                        .limit(4 * DIFF_LINES)
                        .map(ReportedMiss::brief)
                        .toList();
    }

    /** Safe text of a length that keeps a report within its reader's limits. */
    public static String brief(String text) {
        return SafeText.of(
                text.codePointCount(0, text.length()) <= LONGEST_TEXT
                        ? text
                        : text.substring(0, text.offsetByCodePoints(0, LONGEST_TEXT)) + "...");
    }
}
