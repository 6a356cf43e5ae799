package dev.mutastic.aggregator.report;

import dev.mutastic.aggregator.queue.FirstItems;
import dev.mutastic.aggregator.report.ReportedMiss.Standing;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.aggregator.store.Subfolder;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The uncaught mutants that matter most, for a reader that takes only so many: new before accepted,
 * missed before uncovered, then those that most tests run and still pass.
 */
public final class Shortlist {
    private record Entry(ReportedMiss finding, long arrival) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            int order = finding.standing().compareTo(other.finding.standing());
            if (order == 0) {
                order = Boolean.compare(other.finding.covered(), finding.covered());
            }
            if (order == 0) {
                order = Integer.compare(other.finding.tests(), finding.tests());
            }
            return order != 0 ? order : Long.compare(arrival, other.arrival);
        }
    }

    private final PriorityQueue<Entry> worstFirst = new PriorityQueue<>(Collections.reverseOrder());
    private final RecordedRun run;
    private final Subfolder repository;
    private final @Nullable Set<String> newMisses;
    private final int limit;
    private final boolean byLine;
    private long seen;
    private int candidates;

    private Shortlist(ReportInput input, int limit, boolean byLine) {
        List<String> fresh = input.run().finished().get(RunFinished.NEW_MISSES);
        this.newMisses = fresh == null ? null : new HashSet<>(fresh);
        this.run = input.run();
        this.repository = input.repository();
        this.limit = limit;
        this.byLine = byLine;
    }

    static Shortlist ofMutants(ReportInput input, int limit) {
        return new Shortlist(input, limit, false);
    }

    /** For people: the queue's items, then uncovered lines, and none that the baseline accepts. */
    public static Shortlist ofLines(ReportInput input, int limit) {
        return new Shortlist(input, limit, true);
    }

    public void add(MutatedFile file) {
        String path = repository.fromRoot(file.name());
        Map<Integer, Entry> lines = new HashMap<>();
        for (MutantResult mutant : file.mutants()) {
            if (!mutant.status().uncaught()) {
                continue;
            }
            ReportedMiss finding = ReportedMiss.of(path, mutant, standingOf(mutant));
            Entry entry = new Entry(finding, seen++);
            if (!byLine) {
                offer(entry);
            } else if (finding.standing() != Standing.ACCEPTED) {
                Entry rival = lines.get(finding.line());
                if (rival == null || entry.compareTo(rival) < 0) {
                    lines.put(finding.line(), entry);
                }
            }
        }
        // The queue has the lines with a miss.
        lines.values().stream().filter(entry -> !entry.finding().covered()).forEach(this::offer);
    }

    /** The most pressing first, and how many did not fit. */
    public record Chosen(List<ReportedMiss> findings, int leftOut) {}

    public Chosen choose() throws IOException {
        FirstItems queued = byLine ? FirstItems.of(run, limit) : new FirstItems(List.of(), 0);
        List<ReportedMiss> findings =
                Stream.concat(
                                queued.items().stream()
                                        .map(
                                                item ->
                                                        ReportedMiss.of(
                                                                        repository.fromRoot(
                                                                                item.location()
                                                                                        .file()),
                                                                        item.lead(),
                                                                        standingOf(item.lead()))
                                                                .leading(item)),
                                worstFirst.stream().sorted().map(Entry::finding))
                        .limit(limit)
                        .toList();
        return new Chosen(
                findings, queued.items().size() + queued.more() + candidates - findings.size());
    }

    private void offer(Entry entry) {
        candidates++;
        worstFirst.add(entry);
        if (worstFirst.size() > limit) {
            worstFirst.remove();
        }
    }

    private Standing standingOf(MutantResult mutant) {
        if (newMisses == null) {
            return Standing.NOT_COMPARED;
        }
        return newMisses.contains(mutant.id()) ? Standing.NEW : Standing.ACCEPTED;
    }
}
