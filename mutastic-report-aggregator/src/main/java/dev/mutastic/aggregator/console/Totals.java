package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.AridAudit;
import dev.mutastic.events.EquivalentAudit;
import dev.mutastic.events.Flip;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.Tally;
import dev.mutastic.events.model.SafeText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** The last lines of a run: the counts, the scores, and where the files are. */
record Totals(Console console) {
    List<String> of(RecordedRun recorded, List<String> gateNotes) {
        RunFinished run = recorded.finished();
        Tally tally = run.tally();
        List<String> lines = new ArrayList<>(new ModuleTable(console).of(run));
        lines.addAll(opening(run, ""));
        Tally gated = tally.missing(recorded.untried(), run.unjudged());
        String counted =
                recorded.untried().count()
                        + run.unjudged()
                        + (run.unjudged() == 0
                                ? " not tried"
                                : recorded.untried().count() == 0
                                        ? " unjudged"
                                        : " unjudged or not tried");
        lines.add(
                score(run)
                        + againstThreshold(run.get(RunFinished.THRESHOLD), tally, gated, counted));
        if (tally.covered() > 0) {
            lines.add(
                    "Covered score  "
                            + tally.coveredScore()
                            + "% ("
                            + tally.caught()
                            + " of the "
                            + tally.covered()
                            + " that tests reach)"
                            + againstThreshold(
                                    run.coveredThreshold(),
                                    tally.reached(),
                                    gated.reached(),
                                    counted));
        }
        reused(run).ifPresent(lines::add);
        lastRun(run).ifPresent(lines::add);
        tail(run, recorded.timings().values()).ifPresent(lines::add);
        Optional.ofNullable(run.get(RunFinished.ARID_AUDIT))
                .map(Totals::audit)
                .ifPresent(lines::add);
        Optional.ofNullable(run.get(RunFinished.EQUIVALENT_AUDIT))
                .map(this::proofs)
                .ifPresent(lines::addAll);
        scope(run).ifPresent(lines::add);
        shard(recorded.started()).ifPresent(lines::add);
        lines.addAll(ReportNames.lines(run));
        gateNotes.forEach(note -> lines.add(SafeText.of(note)));
        return lines;
    }

    /** For a module of a reactor. */
    List<String> ofPart(RecordedRun run) {
        return opening(run.finished(), SafeText.of(run.started().get(RunStarted.PROJECT)) + ": ");
    }

    /** For a run with no mutant. */
    List<String> ofNothing(RecordedRun run, List<String> gateNotes) {
        List<String> lines = new ArrayList<>();
        lines.add(
                "Mutastic: nothing to mutate in "
                        + SafeText.of(run.started().get(RunStarted.PROJECT))
                        + ".");
        scope(run.finished()).ifPresent(lines::add);
        gateNotes.forEach(note -> lines.add(SafeText.of(note)));
        return lines;
    }

    private static Optional<String> scope(RunFinished run) {
        return Optional.ofNullable(run.get(RunFinished.SCOPE))
                .map(
                        scope ->
                                "Scope          %s in %s changed since %s"
                                        .formatted(
                                                ConsoleWords.count(scope.lineCount(), "line"),
                                                ConsoleWords.count(
                                                        scope.fileCount(), "source file"),
                                                SafeText.of(scope.since())));
    }

    private Optional<String> shard(RunStarted started) {
        return Optional.ofNullable(started.get(RunStarted.SHARE))
                .map(
                        share ->
                                console.tool()
                                        .say(
                                                "Shard          %s/%s of %s; no gate applies until the {GOAL} aggregate merges the shards",
                                                share.number(),
                                                share.of(),
                                                ConsoleWords.count(share.mutants(), "mutant")));
    }

    private List<String> opening(RunFinished run, String whose) {
        Tally tally = run.tally();
        List<String> lines = new ArrayList<>(List.of(""));
        if (run.get(RunFinished.TESTS) == 0 && tally.noCoverage() > 0 && !run.isCutShort()) {
            lines.add(
                    console.tool()
                            .say(
                                    "No test ran, so no mutant is covered. Add a test, or check that {TEST} runs some."));
        }
        lines.add(
                whose
                        + counts(tally)
                        + " ("
                        + ConsoleWords.count(run.get(RunFinished.TESTS), "test")
                        + ", "
                        + ConsoleWords.time(run.get(RunFinished.DURATION_MS))
                        + ")");
        run.partialNote().ifPresent(note -> lines.add(console.paint(Style.BAD, note)));
        return lines;
    }

    private static Optional<String> reused(RunFinished run) {
        return Optional.ofNullable(run.get(RunFinished.REUSED))
                .map(
                        count ->
                                "Reused         "
                                        + ConsoleWords.count(count, "verdict")
                                        + " that no change can have affected");
    }

    private static Optional<String> lastRun(RunFinished run) {
        Double previous = run.get(RunFinished.PREVIOUS_SCORE);
        if (previous == null) {
            return Optional.empty();
        }
        List<Flip> flips =
                Objects.requireNonNullElse(run.get(RunFinished.CHANGED_SINCE_LAST_RUN), List.of());
        long gained = flips.stream().filter(flip -> flip.after().caught()).count();
        return Optional.of(
                "Last run       "
                        + previous
                        + (Boolean.TRUE.equals(run.get(RunFinished.SAME_CODE_AS_LAST_RUN))
                                ? "% on the same code and tests"
                                : "% before the code or tests changed")
                        + (Boolean.TRUE.equals(run.get(RunFinished.SAME_MUTASTIC_AS_LAST_RUN))
                                ? ""
                                : ", with another Mutastic")
                        + (flips.isEmpty()
                                ? ""
                                : "; "
                                        + gained
                                        + " newly caught, "
                                        + (flips.size() - gained)
                                        + " no longer caught"));
    }

    private static Optional<String> tail(RunFinished run, Collection<PhaseTimings> files) {
        PhaseTimings total = run.get(RunFinished.PHASE_TIMINGS);
        if (total == null || !Boolean.TRUE.equals(run.get(RunFinished.TAIL))) {
            return Optional.empty();
        }
        return Optional.of(
                String.format(
                        Locale.ROOT,
                        "Survivor tail  %d ms of %d ms on mutants (%.1f%%); %d of %s tail-dominated",
                        total.survivorTailMs(),
                        total.mainLoopMs() + total.survivorTailMs(),
                        100 * total.tailFraction(),
                        files.stream().filter(PhaseTimings::tailDominated).count(),
                        ConsoleWords.count(files.size(), "file")));
    }

    private static String counts(Tally tally) {
        return ConsoleWords.count(tally.total(), "mutant")
                + ": "
                + tally.caught()
                + " caught"
                + (tally.timeout() == 0 ? "" : " (" + tally.timeout() + " by timeout)")
                + ", "
                + tally.survived()
                + " missed, "
                + tally.noCoverage()
                + " not covered"
                + (tally.ignored() == 0 ? "" : ", " + tally.ignored() + " skipped");
    }

    private String score(RunFinished run) {
        Tally tally = run.tally();
        return tally.scored() == 0
                ? "Score          none, since "
                        + (run.isCutShort() ? "no mutant was judged" : "every mutant was skipped")
                : "%s (%s of %s)"
                        .formatted(
                                console.paint(
                                        Style.STRONG, "Score          " + tally.score() + "%"),
                                tally.caught(),
                                tally.scored());
    }

    /** {@code tally} is as the gate counts, and {@code added} says which mutants it has more. */
    private String againstThreshold(int threshold, Tally shown, Tally tally, String added) {
        if (threshold == 0 || tally.scored() == 0) {
            return "";
        }
        boolean passed = tally.shortOf(threshold) == 0;
        return (tally.equals(shown) ? ", " : "; %s%% with the %s, ".formatted(tally.score(), added))
                + console.paint(
                        passed ? Style.GOOD : Style.BAD,
                        (passed ? "meets" : "below") + " the threshold of " + threshold + "%");
    }

    private List<String> proofs(EquivalentAudit audit) {
        List<String> lines = new ArrayList<>();
        lines.add(
                "Proof audit    %s equivalent: %s caught, %s missed, %s not covered"
                        .formatted(
                                audit.ran(),
                                audit.caught().size(),
                                audit.ran() - audit.caught().size() - audit.notCovered(),
                                audit.notCovered()));
        for (String mutant : audit.caught()) {
            lines.add(
                    console.paint(Style.BAD, "WRONG PROOF")
                            + "    A test catches "
                            + SafeText.of(mutant)
                            + ", which was skipped as equivalent. Unless that test is flaky, please report this.");
        }
        return lines;
    }

    private static String audit(AridAudit audit) {
        List<String> methods = audit.checkedIn();
        int shown = Math.min(methods.size(), 5);
        String more = methods.size() > shown ? " and " + (methods.size() - shown) + " more" : "";
        String where =
                shown == 0 ? "" : ", in " + String.join(", ", methods.subList(0, shown)) + more;
        return "Arid audit     %s outside the score: %s caught (%s by an assertion%s), %s missed, %s not covered"
                .formatted(
                        audit.ran(),
                        audit.caught(),
                        audit.caughtByAssertion(),
                        SafeText.of(where),
                        audit.missed(),
                        audit.notCovered());
    }
}
