package dev.mutastic.core.run;

import dev.mutastic.events.EventSink;
import dev.mutastic.events.FileDone;
import dev.mutastic.events.FileTail;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.Tally;
import dev.mutastic.events.model.Status;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The latest result of each mutant, and the totals that follow for each file and for the run. */
final class LatestResults {
    private record Entry(String file, Status status, long durationMs, boolean cached) {}

    private final Map<String, Entry> byFingerprint = new HashMap<>();

    void record(MutantResult result) {
        byFingerprint.put(
                result.get(MutantResult.FINGERPRINT),
                new Entry(
                        result.location().file(),
                        result.status(),
                        result.get(MutantResult.DURATION_MS),
                        result.get(MutantResult.CACHED) != null));
    }

    /** By fingerprint. */
    Map<String, Status> statuses() {
        Map<String, Status> statuses = new HashMap<>();
        byFingerprint.forEach((mutant, entry) -> statuses.put(mutant, entry.status()));
        return statuses;
    }

    /** How many of the verdicts are an earlier run's. */
    int reused() {
        return (int) byFingerprint.values().stream().filter(Entry::cached).count();
    }

    /** The workers' time, in this run, on the mutants that have this status. */
    long spentOn(Status status) {
        return byFingerprint.values().stream()
                .filter(entry -> entry.status() == status && !entry.cached())
                .mapToLong(Entry::durationMs)
                .sum();
    }

    Tally tally() {
        return tally(byFingerprint.keySet());
    }

    /**
     * Gives the sink each file's events, in the order of their paths.
     *
     * @param tailNanos what the survivor tail took, by fingerprint
     * @return the timings of all the files together
     */
    PhaseTimings publishFiles(
            String module, Map<String, Long> tailNanos, double threshold, EventSink sink) {
        Map<String, List<String>> files = new TreeMap<>();
        byFingerprint.forEach(
                (mutant, entry) ->
                        files.computeIfAbsent(entry.file(), unused -> new ArrayList<>())
                                .add(mutant));
        long allMain = 0;
        long allTail = 0;
        for (Map.Entry<String, List<String>> file : files.entrySet()) {
            List<String> mutants = file.getValue();
            long main = entries(mutants).stream().mapToLong(Entry::durationMs).sum();
            long nanos = mutants.stream().mapToLong(id -> tailNanos.getOrDefault(id, 0L)).sum();
            // Rounded up, since 0 says that there was no tail.
            long tail = (nanos + 999_999) / 1_000_000;
            sink.accept(FileDone.of(file.getKey(), tally(mutants)).with(FileDone.MODULE, module));
            sink.accept(
                    FileTail.of(file.getKey(), PhaseTimings.of(main, tail, threshold))
                            .with(FileTail.MODULE, module));
            allMain += main;
            allTail += tail;
        }
        return PhaseTimings.of(allMain, allTail, threshold);
    }

    private Tally tally(Collection<String> mutants) {
        Tally tally = Tally.NONE;
        for (Entry entry : entries(mutants)) {
            tally = tally.plus(entry.status());
        }
        return tally;
    }

    private List<Entry> entries(Collection<String> mutants) {
        return mutants.stream().map(id -> Objects.requireNonNull(byFingerprint.get(id))).toList();
    }
}
