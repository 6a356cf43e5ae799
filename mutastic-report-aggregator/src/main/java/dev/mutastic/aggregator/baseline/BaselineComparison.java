package dev.mutastic.aggregator.baseline;

import dev.mutastic.events.Event;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.Searched;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.SkipKind;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Holds the events of a run, or of several modules' runs, against the baseline. */
final class BaselineComparison implements EventSink {
    private enum Seen {
        /** Missed, not covered, or could not be tried. */
        UNCAUGHT,
        /** Caught, or skipped as not worth trying. */
        SETTLED,
        /** The user's settings skipped it, so nobody knows. */
        LEFT_OUT
    }

    private final Baseline baseline;
    private final Map<String, Predicate<AcceptedMiss>> searched = new HashMap<>();
    private final Map<MutantKey, Seen> seen = new HashMap<>();
    private final Map<MutantKey, AcceptedMiss> added = new HashMap<>();
    private final Map<MutantKey, AcceptedMiss> filledIn = new HashMap<>();
    private boolean shard;

    BaselineComparison(Optional<Baseline> baseline, BuildTool tool) {
        this.baseline = baseline.orElseGet(() -> Baseline.empty(tool));
    }

    @Override
    public void accept(Event<?> event) {
        if (event instanceof MutantResult mutant) {
            add(mutant);
        } else if (event instanceof RunStarted started) {
            shard = started.get(RunStarted.SHARE) != null;
        } else if (event instanceof RunFinished run
                && !shard
                && !run.isCutShort()
                && run.get(RunFinished.SCOPE) == null
                && run.get(RunFinished.ASKED) == null) {
            List<Searched> modules = run.get(RunFinished.SEARCHED);
            if (modules != null) {
                modules.forEach(this::note);
            }
        }
    }

    boolean isNew(MutantResult mutant) {
        return added.containsKey(mutant.key());
    }

    /** The ids of the uncaught mutants that the baseline lacks. */
    List<String> newMisses() {
        return ids(added.values().stream());
    }

    int stillMissed() {
        return Collections.frequency(seen.values(), Seen.UNCAUGHT);
    }

    /** The ids of the entries whose mutants are known to be caught or gone. */
    List<String> canGo() {
        return ids(entries().filter(this::canGo));
    }

    /** How many entries the run says nothing about, by module. */
    SortedMap<String, Integer> notLookedAt() {
        SortedMap<String, Integer> counts = new TreeMap<>();
        entries()
                .filter(entry -> seen.get(entry.key()) != Seen.UNCAUGHT && !canGo(entry))
                .forEach(entry -> counts.merge(entry.key().module(), 1, Integer::sum));
        return counts;
    }

    /** An entry that stays keeps its wording, so that reformatting code changes no line. */
    Baseline updated() {
        Map<MutantKey, AcceptedMiss> next = new HashMap<>(added);
        entries()
                .filter(entry -> !canGo(entry))
                .forEach(entry -> next.put(entry.key(), filledIn.getOrDefault(entry.key(), entry)));
        return new Baseline(next, baseline.comments());
    }

    private void note(Searched where) {
        Predicate<String> classes = where.classFilter();
        searched.put(
                where.module(),
                entry ->
                        where.operators().contains(entry.operator())
                                && classes.test(entry.className()));
    }

    /** A later result replaces an earlier one. */
    private void add(MutantResult mutant) {
        MutantKey key = mutant.key();
        Seen now = seen(mutant);
        AcceptedMiss known = baseline.entries().get(key);
        if (known != null) {
            seen.put(key, now);
            if (!known.placed()) {
                filledIn.put(key, AcceptedMiss.of(mutant));
            }
        } else if (now == Seen.UNCAUGHT) {
            added.put(key, AcceptedMiss.of(mutant));
        } else {
            added.remove(key);
        }
    }

    private static Seen seen(MutantResult mutant) {
        if (mutant.whyUntried().isPresent()) {
            return Seen.UNCAUGHT;
        }
        return switch (mutant.status()) {
            case SURVIVED, NO_COVERAGE -> Seen.UNCAUGHT;
            case KILLED, TIMEOUT -> Seen.SETTLED;
            case IGNORED ->
                    mutant.get(MutantResult.SKIP_KIND) == SkipKind.USER
                            ? Seen.LEFT_OUT
                            : Seen.SETTLED;
        };
    }

    private boolean canGo(AcceptedMiss entry) {
        Seen result = seen.get(entry.key());
        if (result != null) {
            return result == Seen.SETTLED;
        }
        Predicate<AcceptedMiss> where = searched.get(entry.key().module());
        return where != null && entry.placed() && where.test(entry);
    }

    private Stream<AcceptedMiss> entries() {
        return baseline.entries().values().stream();
    }

    private static List<String> ids(Stream<AcceptedMiss> entries) {
        return entries.sorted(AcceptedMiss.ORDER).map(entry -> entry.key().id()).toList();
    }
}
