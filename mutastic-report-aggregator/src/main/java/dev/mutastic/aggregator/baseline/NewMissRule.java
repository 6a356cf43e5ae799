package dev.mutastic.aggregator.baseline;

import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.aggregator.gate.Rule;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.aggregator.store.RunRecorder;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.SafeText;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.Status;
import dev.mutastic.events.model.Untried;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** {@code failOnNew}: each mutant that no test catches must be in the baseline. */
public final class NewMissRule implements Rule {
    private static final int NAMED = 10;

    private final Optional<Baseline> baseline;

    /**
     * Reads the baseline at once, so that a broken one stops the build before any test runs.
     *
     * @throws SetupException if the file is broken
     */
    public NewMissRule(BaselineFile file) {
        this.baseline = file.read();
    }

    @Override
    public GateOutcome judge(RecordedRun run, BuildTool tool) throws IOException {
        BaselineComparison comparison = new BaselineComparison(baseline, tool);
        List<String> named = new ArrayList<>();
        List<String> untried = new ArrayList<>();
        comparison.accept(run.started());
        for (String file : run.files()) {
            for (MutantResult mutant : run.mutantsIn(file, status -> true)) {
                comparison.accept(mutant);
                if (comparison.isNew(mutant)) {
                    mutant.whyUntried().ifPresent(untried::add);
                    if (named.size() < NAMED) {
                        named.add(inWords(mutant));
                    }
                }
            }
        }
        comparison.accept(run.finished());
        List<String> fresh = comparison.newMisses();
        List<String> canGo = comparison.canGo();
        List<String> failures = new ArrayList<>();
        if (!fresh.isEmpty()) {
            failures.add(failure(fresh.size(), named, new Untried(untried), tool));
        }
        if (run.finished().unjudged() > 0) {
            failures.add(Gate.unjudgedInWords(run.finished().unjudged()));
        }
        return new GateOutcome(
                run.finished()
                        .with(RunFinished.FAIL_ON_NEW, true)
                        .with(RunFinished.NEW_MISSES, fresh)
                        .with(RunFinished.IN_BASELINE, comparison.stillMissed())
                        .with(RunFinished.BASELINE_CAN_GO, canGo),
                failures.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", failures)),
                notes(fresh.size(), comparison.stillMissed(), canGo, tool));
    }

    private String failure(int count, List<String> named, Untried untried, BuildTool tool) {
        List<String> lines = new ArrayList<>();
        lines.add(
                misses(count)
                        + (baseline.isPresent() ? ", not in " : ", as there is no ")
                        + BaselineFile.NAME
                        + ":");
        lines.addAll(named);
        if (count > named.size()) {
            lines.add(
                    "  ... and "
                            + (count - named.size())
                            + " more, under newMisses in "
                            + RunRecorder.FILE_NAME);
        }
        if (untried.count() > 0) {
            lines.add(untried.inWords());
        }
        String remedy = untried.count() == count ? "Remove the cause" : "Add a test for each";
        lines.add(
                baseline.isPresent()
                        ? remedy + tool.say(", or accept them with the {GOAL} {BASELINE}.")
                        : tool.say(
                                "To accept today's misses, run the {GOAL} {BASELINE} and commit that file."));
        return String.join("\n", lines);
    }

    private List<String> notes(int fresh, int known, List<String> canGo, BuildTool tool) {
        if (baseline.isEmpty()) {
            return List.of(
                    tool.say(
                            "There is no %s, so every miss is new. The {GOAL} {BASELINE} writes it.",
                            BaselineFile.NAME));
        }
        List<String> notes = new ArrayList<>();
        notes.add(
                "%s; %s in the baseline%s."
                        .formatted(
                                fresh == 0 ? "No new miss" : misses(fresh),
                                known,
                                known == 0 ? "" : ", not shown"));
        if (!canGo.isEmpty()) {
            notes.add(
                    tool.say(
                            "%s can go from the baseline, now caught or gone: %s%s. The {GOAL} {BASELINE} removes %s.",
                            BaselineUpdate.entries(canGo.size()),
                            canGo.stream().limit(NAMED).collect(Collectors.joining(", ")),
                            canGo.size() > NAMED ? " and more" : "",
                            canGo.size() == 1 ? "it" : "them"));
        }
        return notes;
    }

    private static String misses(int count) {
        return count + (count == 1 ? " new miss" : " new misses");
    }

    private static String inWords(MutantResult mutant) {
        return SafeText.of(
                "  %s  %s:%s  %s%s"
                        .formatted(
                                mutant.id(),
                                mutant.location().file(),
                                mutant.location().line(),
                                mutant.mutation().description(),
                                mutant.status() == Status.NO_COVERAGE
                                        ? " (not covered)"
                                        : mutant.whyUntried().isPresent() ? " (not tried)" : ""));
    }
}
