package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.queue.FirstItems;
import dev.mutastic.aggregator.queue.Item;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.Hang;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.model.SafeText;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What a reader should look at: gaps in the tests, code that no test reaches, and timeouts. */
record ConsoleFindings(Console console, Sources sources, boolean brief) {
    /** A list up to twice its limit is shown whole: cutting it would hide little and annoy. */
    private static final int CARDS = 10;

    private static final int METHODS = 8;
    private static final int TIMEOUTS = 3;

    List<String> of(RecordedRun run) throws IOException {
        List<String> lines = new ArrayList<>();
        List<String> fresh = run.finished().get(RunFinished.NEW_MISSES);
        if (fresh != null && !fresh.isEmpty()) {
            lines.add("");
            lines.add(
                    console.paint(Style.BAD, "NEW")
                            + " "
                            + ConsoleWords.count(fresh.size(), "uncaught mutant")
                            + " that the baseline lacks");
        }
        missed(run, lines);
        lines.addAll(besidesMisses(run));
        return lines;
    }

    List<String> besidesMisses(RecordedRun run) throws IOException {
        List<String> lines = new ArrayList<>();
        uncovered(run, lines);
        timeouts(run, lines);
        return lines;
    }

    private void missed(RecordedRun run, List<String> lines) throws IOException {
        FirstItems missed = FirstItems.about(run, limit(CARDS));
        for (Item item : missed.items()) {
            ItemLines shown = ItemLines.of(item);
            lines.add("");
            lines.addAll(Card.of(console, sources, shown, item.link()));
            lines.addAll(new Advice(console, sources).of(shown.shownMutants(), item.mutants()));
        }
        if (missed.more() > 0) {
            lines.add("");
            lines.add(
                    "... and "
                            + ConsoleWords.count(missed.more(), "more gap")
                            + " in the tests"
                            + whereTheRestAre(run));
        }
    }

    private void uncovered(RecordedRun run, List<String> lines) throws IOException {
        Groups methods =
                Groups.of(
                        run,
                        Status.NO_COVERAGE,
                        limit(METHODS),
                        mutant -> mutant.location().methodInWords());
        heading("NOT COVERED", "no test reaches these mutants", methods, lines);
        for (List<MutantResult> method : methods.shown()) {
            Location first = method.get(0).location();
            lines.add(
                    "  "
                            + console.placeOf(first, sources)
                            + "  "
                            + ConsoleWords.count(method.size(), "mutant")
                            + " in "
                            + SafeText.of(first.methodInWords()));
            // One first test is enough: the next run says what it leaves.
            method.stream()
                    .filter(mutant -> mutant.get(MutantResult.SUGGESTED_TEST) != null)
                    .findFirst()
                    .ifPresent(
                            mutant ->
                                    lines.addAll(
                                            new Advice(console, sources)
                                                    .of(List.of(mutant), List.of(mutant))));
        }
        if (methods.hidden() > 0) {
            lines.add(
                    "  ... and "
                            + ConsoleWords.count(methods.hidden(), "more method")
                            + whereTheRestAre(run));
        }
    }

    private void timeouts(RecordedRun run, List<String> lines) throws IOException {
        Groups timeouts =
                Groups.of(
                        run,
                        Status.TIMEOUT,
                        limit(TIMEOUTS),
                        mutant -> mutant.get(MutantResult.FINGERPRINT));
        heading("TIMED OUT", "a test did not finish, which counts as caught", timeouts, lines);
        for (List<MutantResult> one : timeouts.shown()) {
            MutantResult mutant = one.get(0);
            lines.add(
                    "  "
                            + console.placeOf(mutant.location(), sources)
                            + "  "
                            + SafeText.of(mutant.mutation().description())
                            + "  "
                            + console.paint(Style.FAINT, mutant.id()));
            Hang hang = mutant.get(MutantResult.HANG);
            if (hang != null) {
                lines.add("    " + SafeText.of(inWords(hang)));
            }
        }
        if (timeouts.hidden() > 0) {
            lines.add(
                    "  ... and "
                            + ConsoleWords.count(timeouts.hidden(), "more timeout")
                            + whereTheRestAre(run));
        }
    }

    /** One module among many shows a quarter as much. */
    private int limit(int usual) {
        return brief ? Math.max(1, usual / 4) : usual;
    }

    private static String inWords(Hang hang) {
        return TestNames.withoutPackage(hang.test())
                + (hang.stoppedBy() == Hang.Limit.STEPS
                        ? " ran past its step limit"
                        : " ran past its time limit")
                + (hang.where() == null ? "" : " at " + hang.where());
    }

    private void heading(String title, String meaning, Groups groups, List<String> lines) {
        if (!groups.shown().isEmpty()) {
            lines.add("");
            lines.add(console.paint(Style.NOTE, title) + " " + meaning);
        }
    }

    private static String whereTheRestAre(RecordedRun run) {
        return ", in " + ReportNames.toOpen(run.finished());
    }
}
