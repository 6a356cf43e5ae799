package dev.mutastic.aggregator;

import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.console.View;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.aggregator.gate.Rule;
import dev.mutastic.aggregator.report.ReportInput;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.aggregator.store.RunRecorder;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.aggregator.store.Subfolder;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.HeldMiss;
import dev.mutastic.events.OraclesFinished;
import dev.mutastic.events.RunEstimated;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * The way of every run, a module's or a merged one, from its events to its files and its verdict.
 *
 * @param folder a {@code target/mutastic}
 */
record Publication(Path folder, Path projectRoot, Sources sources, Reports reports) {
    /**
     * The files appear only once the run has finished, {@code events.jsonl} last of all.
     *
     * @param keep hears of the judged run while its events are a draft, which no other build can
     *     replace
     */
    GateOutcome publish(
            Consumer<EventSink> run,
            Rule gate,
            View view,
            Console console,
            Consumer<RecordedRun> keep) {
        try (view;
                ResultFiles files = new ResultFiles(folder, reports)) {

            RunRecorder recorder = new RunRecorder(files.events());
            run.accept(
                    event -> {
                        if (event instanceof RunFinished finished) {
                            List<String> names =
                                    files.paths().stream().map(console::nameOf).toList();
                            recorder.accept(finished.with(RunFinished.REPORTS, names));
                        } else if (event instanceof RunEstimated left) {
                            view.expect(left);
                        } else if (event instanceof HeldMiss held) {
                            view.foresee(held.get(HeldMiss.RESULT));
                        } else if (event instanceof OraclesFinished oracles) {
                            files.add(oracles);
                        } else {
                            recorder.accept(event);
                            view.accept(event);
                        }
                    });
            RecordedRun ungated = recorder.finish();
            GateOutcome outcome = gate.judge(ungated, console.tool());
            recorder.end(outcome.finished());
            RecordedRun recorded = ungated.endingWith(outcome.finished());
            ReportInput input =
                    new ReportInput(
                            recorded,
                            outcome,
                            sources,
                            Subfolder.inRepository(sources.baseDirectory(), projectRoot),
                            console.tool());
            files.write(input, view.report(input));
            keep.accept(recorded);
            files.publish();
            view.finished(recorded, outcome.notes());
            return outcome;
        } catch (IOException e) {
            throw AtomicFile.cannotWrite(folder, e);
        }
    }

    void discard() {
        try {
            ResultFiles.discard(folder);
        } catch (IOException e) {
            throw AtomicFile.cannotWrite(folder, e);
        }
    }
}
