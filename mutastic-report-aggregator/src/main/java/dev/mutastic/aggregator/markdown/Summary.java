package dev.mutastic.aggregator.markdown;

import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.aggregator.queue.Need;
import dev.mutastic.aggregator.report.MutatedFile;
import dev.mutastic.aggregator.report.ReportInput;
import dev.mutastic.aggregator.report.ReportWriter;
import dev.mutastic.aggregator.report.ReportedMiss;
import dev.mutastic.aggregator.report.Shortlist;
import dev.mutastic.events.Flip;
import dev.mutastic.events.ModuleTotals;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.Scope;
import dev.mutastic.events.Share;
import dev.mutastic.events.Tally;
import dev.mutastic.events.Why;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.DoneWhen;
import dev.mutastic.events.model.Untried;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes {@code summary.md}. It fits the 65,536 characters of a comment on GitHub. */
public final class Summary implements ReportWriter {
    public static final String FILE_NAME = "summary.md";

    private static final int MOST_LINES = 15;
    private static final int MOST_NOTES = 5;
    private static final int MOST_IDS = 4;
    private static final int LONGEST_COMMAND = 2_000;

    private final RunStarted started;
    private final RunFinished run;
    private final GateOutcome outcome;
    private final Untried untried;
    private final Shortlist shortlist;
    private final BuildTool tool;
    private final OutputStream output;
    private final Page page = new Page("the full reports");

    public Summary(ReportInput input, OutputStream output) {
        this.started = input.run().started();
        this.run = input.run().finished();
        this.outcome = input.outcome();
        this.untried = input.run().untried();
        this.shortlist = Shortlist.ofLines(input, MOST_LINES);
        this.tool = input.tool();
        this.output = output;
    }

    @Override
    public void add(MutatedFile file) {
        shortlist.add(file);
    }

    @Override
    public void finish() throws IOException {
        verdict();
        counts();
        context();
        modules();
        findings();
        page.table(
                List.of("Flaky test, left out of the run"),
                run.get(RunFinished.FLAKY),
                test -> List.of(cell(test)));
        output.write(page.toString().getBytes(StandardCharsets.UTF_8));
    }

    private void verdict() {
        Tally tally = run.tally();
        Share share = started.get(RunStarted.SHARE);
        String verdict = outcome.failure().isEmpty() ? "passed" : "failed";
        page.paragraph(
                "## Mutastic: "
                        + (share == null ? verdict : "shard " + share.number() + "/" + share.of())
                        + (tally.scored() == 0 ? "" : ", score " + percent(tally.score()))
                        + (run.isCutShort() ? " (partial)" : ""));
        run.partialNote().ifPresent(note -> page.paragraph("**" + note + "**"));
        int threshold = run.get(RunFinished.THRESHOLD);
        page.paragraph(
                code(started.get(RunStarted.PROJECT))
                        + (tally.scored() == 0
                                ? " has no mutant to score."
                                : ": the tests catch "
                                        + tally.caught()
                                        + " of "
                                        + tally.scored()
                                        + " mutants.")
                        + (threshold == 0 ? "" : " The threshold is " + threshold + "%.")
                        + (run.coveredThreshold() == 0
                                ? ""
                                : " The covered score must reach "
                                        + run.coveredThreshold()
                                        + "%."));
        List<String> notes = new ArrayList<>();
        // Under failOnNew the failure lists the same mutants as the table below.
        if (outcome.failure().isPresent()
                && (run.get(RunFinished.NEW_MISSES) == null || run.isCutShort())) {
            notes.addAll(outcome.failure().get().lines().toList());
        }
        if (untried.count() > 0 && !notes.contains(untried.inWords())) {
            notes.add(untried.inWords());
        }
        notes.addAll(outcome.notes());
        for (String note : notes.subList(0, Math.min(notes.size(), MOST_NOTES))) {
            page.paragraph(Markdown.text(ReportedMiss.brief(note)));
        }
    }

    private void counts() {
        Tally tally = run.tally();
        if (tally.total() > 0) {
            page.table(
                    List.of("Caught", "Missed", "Not covered", "Skipped", "Covered score"),
                    List.of(tally),
                    all ->
                            List.of(
                                    all.caught(),
                                    all.survived(),
                                    all.noCoverage(),
                                    all.ignored(),
                                    percent(all.coveredScore())));
        }
    }

    private void context() {
        Scope scope = run.get(RunFinished.SCOPE);
        if (scope != null) {
            page.paragraph(
                    "Only the lines changed since "
                            + code(scope.since())
                            + " were mutated: "
                            + scope.lineCount()
                            + ".");
        }
        if (run.get(RunFinished.UNCOUNTED_INTEGRATION_TESTS) != null) {
            page.paragraph(
                    "Integration tests did not count. To let them catch mutants, set "
                            + code("mutastic.integrationTests")
                            + ".");
        }
        Double previous = run.get(RunFinished.PREVIOUS_SCORE);
        if (previous != null) {
            List<Flip> flips =
                    Objects.requireNonNullElse(
                            run.get(RunFinished.CHANGED_SINCE_LAST_RUN), List.of());
            int gained = 0;
            for (Flip flip : flips) {
                gained += flip.after().caught() ? 1 : 0;
            }
            page.paragraph(
                    "The last run scored "
                            + percent(previous)
                            + (flips.isEmpty()
                                    ? "."
                                    : ": "
                                            + gained
                                            + " newly caught, "
                                            + (flips.size() - gained)
                                            + " no longer caught."));
        }
    }

    /** Those that fail come first, then the weakest, in case not all fit. */
    private void modules() {
        List<ModuleTotals> modules = run.get(RunFinished.MODULES);
        if (modules == null || modules.size() < 2) {
            return;
        }
        page.table(
                List.of("Module", "Score", "Missed", "Not covered"),
                modules.stream()
                        .sorted(
                                Comparator.comparing((ModuleTotals each) -> !failed(each))
                                        .thenComparing(
                                                each ->
                                                        Objects.requireNonNullElse(
                                                                each.score(), 101.0)))
                        .toList(),
                each ->
                        List.of(
                                cell(each.module()),
                                percent(each.score())
                                        + (failed(each)
                                                ? ", **below " + each.thresholdsInWords() + "**"
                                                : ""),
                                each.survived(),
                                each.noCoverage()));
    }

    private void findings() throws IOException {
        Shortlist.Chosen chosen = shortlist.choose();
        List<ReportedMiss> findings = chosen.findings();
        if (findings.isEmpty()) {
            return;
        }
        page.heading(
                run.get(RunFinished.NEW_MISSES) == null
                        ? "What no test catches"
                        : "New since the baseline");
        page.table(
                List.of("Line", "Change", "Tests that pass", "Why", "Mutant"),
                findings,
                chosen.leftOut(),
                each ->
                        List.of(
                                cell(each.path() + ":" + each.line()),
                                change(each),
                                each.covered() ? each.tests() : "not covered",
                                reason(each),
                                ids(each)));
        DiffSection.of(findings).ifPresent(page::paragraph);
        Optional<String> next = findings.get(0).mutant().doneWhen(tool).map(DoneWhen::next);
        if (next.isPresent()
                && next.get().length() <= LONGEST_COMMAND
                && started.get(RunStarted.SHARE) == null) {
            page.paragraph("For the test to write first, run:");
            page.paragraph(Markdown.block(next.get()));
        }
    }

    private static String change(ReportedMiss finding) {
        String change =
                Markdown.sentenceInCell(
                        ReportedMiss.brief(finding.mutant().mutation().description()));
        return finding.others().isEmpty()
                ? change
                : change + "; and " + Markdown.text(finding.othersInWords());
    }

    private static String reason(ReportedMiss finding) {
        Why why = finding.mutant().get(MutantResult.WHY);
        Why.Cause cause = why == null ? null : why.cause();
        List<String> words = new ArrayList<>();
        if (why != null && cause != null) {
            words.add(
                    (why.isShown() ? "" : "likely, ")
                            + switch (cause) {
                                case NEVER_DIFFERED -> "no effect with these inputs";
                                case WELL_TESTED -> "its effect dies before a test can see it";
                                default -> "no assertion looks at it";
                            });
        }
        if (Need.of(finding.mutant()) == Need.PASTE) {
            words.add(Need.PASTE.inWords());
        }
        return String.join("; ", words);
    }

    private static String ids(ReportedMiss finding) {
        return Stream.concat(Stream.of(finding.mutant()), finding.others().stream())
                        .limit(MOST_IDS)
                        .map(mutant -> cell(mutant.id()))
                        .collect(Collectors.joining(" "))
                + (finding.others().size() < MOST_IDS ? "" : " ...");
    }

    private static boolean failed(ModuleTotals module) {
        return Boolean.FALSE.equals(module.passed());
    }

    private static String percent(@Nullable Double score) {
        return score == null ? "none" : score + "%";
    }

    private static String code(String text) {
        return Markdown.code(ReportedMiss.brief(text));
    }

    private static String cell(String text) {
        return Markdown.codeInCell(ReportedMiss.brief(text));
    }
}
