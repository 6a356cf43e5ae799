package dev.mutastic.aggregator.page;

import dev.mutastic.aggregator.queue.Link;
import dev.mutastic.aggregator.queue.MissGroup;
import dev.mutastic.aggregator.queue.MissGroups;
import dev.mutastic.aggregator.report.MutatedFile;
import dev.mutastic.aggregator.report.ReportWriter;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.ModuleTotals;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * What the page shows of a run, as {@code run.js} reads it. It goes out a source file at a time,
 * since a run may be larger than the heap.
 */
final class PageData implements ReportWriter {
    private final RecordedRun run;
    private final BuildTool tool;
    private final DataBlocks blocks;

    /** Knows a miss by its file's number, and its own in that file. */
    private final MissGroups<List<Integer>> queue;

    private final TestTable tests = new TestTable();
    private final ProofCommands proofs;
    private int files;

    PageData(RecordedRun run, BuildTool tool, DataBlocks blocks) {
        this.run = run;
        this.tool = tool;
        this.blocks = blocks;
        this.proofs = new ProofCommands(tool);
        List<String> newMisses = run.finished().get(RunFinished.NEW_MISSES);
        Set<String> fresh = newMisses == null ? Set.of() : new HashSet<>(newMisses);
        this.queue =
                new MissGroups<>(
                        newMisses == null
                                ? Optional.empty()
                                : Optional.of(mutant -> !fresh.contains(mutant.id())));
    }

    @Override
    public void finish() throws IOException {
        blocks.event("started", run.started());
        blocks.event("finished", run.finished());
        blocks.value("untried", untried());
        blocks.value("partial", run.finished().partialNote().orElse(""));
        blocks.value("baseline-goal", tool.say("{GOAL} `{BASELINE}`"));
        blocks.value("tests", tests.names());
        blocks.value("proofs", proofs.commands());
        blocks.value("files", files);
        blocks.value("queue", queue.ranked().stream().map(PageData::item).toList());
    }

    /** Its misses, and why they are one item if they lie on several lines. */
    private static List<Object> item(MissGroup<List<Integer>> group) {
        Link link = group.link();
        return List.of(group.misses(), link == null ? "" : link.inWords());
    }

    /** How many mutants could not be tried: first in the whole run, then in each module. */
    private List<Integer> untried() {
        List<Integer> counts = new ArrayList<>(List.of(run.untried().count()));
        List<ModuleTotals> modules = run.finished().get(RunFinished.MODULES);
        if (modules != null) {
            modules.forEach(module -> counts.add(run.untriedIn(module.module()).count()));
        }
        return counts;
    }

    @Override
    public void add(MutatedFile file) throws IOException {
        int number = files++;
        List<MutantResult> mutants = file.mutants();
        List<MutantResult> missed = new ArrayList<>();
        Map<MutantResult, Integer> numbers = new IdentityHashMap<>();
        for (MutantResult mutant : mutants) {
            if (mutant.status() == Status.SURVIVED) {
                missed.add(mutant);
            }
            numbers.put(mutant, numbers.size());
        }
        queue.add(missed, mutant -> List.of(number, Objects.requireNonNull(numbers.get(mutant))));
        blocks.value(
                "file-" + number, new MutantRows(run, proofs, tests, mutants).block(file.name()));
        blocks.value("source-" + number, file.source());
    }
}
