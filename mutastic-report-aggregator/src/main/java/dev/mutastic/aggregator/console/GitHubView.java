package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.markdown.Summary;
import dev.mutastic.aggregator.report.MutatedFile;
import dev.mutastic.aggregator.report.ReportInput;
import dev.mutastic.aggregator.report.ReportWriter;
import dev.mutastic.aggregator.report.ReportedMiss;
import dev.mutastic.aggregator.report.Shortlist;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.Event;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunEstimated;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** For GitHub Actions: what people see, then annotations and the job's summary. */
public final class GitHubView implements View {
    /** GitHub shows this many of one level for a step, and drops the rest in silence. */
    private static final int MOST_ANNOTATIONS = 10;

    private final View forPeople;
    private final Console console;
    private final @Nullable String summaryFile;
    private final List<String> commands = new ArrayList<>();
    private final ByteArrayOutputStream summary = new ByteArrayOutputStream();
    private int leftOut;

    public GitHubView(View forPeople, Console console) {
        this(forPeople, console, System.getenv("GITHUB_STEP_SUMMARY"));
    }

    public GitHubView(View forPeople, Console console, @Nullable String summaryFile) {
        this.forPeople = forPeople;
        this.console = console;
        this.summaryFile = summaryFile;
    }

    @Override
    public void accept(Event<?> event) {
        forPeople.accept(event);
    }

    @Override
    public void expect(RunEstimated left) {
        forPeople.expect(left);
    }

    @Override
    public void foresee(MutantResult miss) {
        forPeople.foresee(miss);
    }

    @Override
    public void passOver(Predicate<MutantResult> accepted) {
        forPeople.passOver(accepted);
    }

    @Override
    public Optional<ReportWriter> report(ReportInput input) {
        input.outcome().failure().map(WorkflowCommand::failure).ifPresent(commands::add);
        Shortlist shortlist = Shortlist.ofLines(input, MOST_ANNOTATIONS - commands.size());
        // Another step's text may not end its line.
        summary.write('\n');
        Summary page = new Summary(input, summary);
        return Optional.of(
                new ReportWriter() {
                    @Override
                    public void add(MutatedFile file) {
                        shortlist.add(file);
                        page.add(file);
                    }

                    @Override
                    public void finish() throws IOException {
                        Shortlist.Chosen chosen = shortlist.choose();
                        for (ReportedMiss finding : chosen.findings()) {
                            commands.add(WorkflowCommand.annotation(finding));
                        }
                        leftOut = chosen.leftOut();
                        page.finish();
                    }
                });
    }

    @Override
    public void finished(RecordedRun run, List<String> notes) throws IOException {
        forPeople.finished(run, notes);
        if (!commands.isEmpty()) {
            console.printAsItIs(commands);
        }
        if (leftOut > 0) {
            console.say(
                    List.of(
                            "Not annotated, as GitHub shows no more: "
                                    + ConsoleWords.count(leftOut, "item")
                                    + ", in "
                                    + ReportNames.toOpen(run.finished())));
        }
        if (summaryFile != null && !summaryFile.isBlank()) {
            append(summaryFile);
        }
    }

    @Override
    public void close() {
        forPeople.close();
    }

    /** The verdict stands without it, so a failure here does not fail the build. */
    private void append(String file) {
        try (OutputStream output = new FileOutputStream(file, true)) {
            summary.writeTo(output);
        } catch (IOException e) {
            console.say(
                    List.of(
                            "Cannot write the job summary: " + e.getMessage() + ".",
                            "Check that GITHUB_STEP_SUMMARY names a writable file; in a container, mount it."));
        }
    }
}
