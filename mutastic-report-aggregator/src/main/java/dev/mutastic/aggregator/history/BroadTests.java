package dev.mutastic.aggregator.history;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.Event;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.FailureOrigin;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Finds the unrelated catches of merged shards, of which each saw only some of a test's catches.
 */
public final class BroadTests implements EventSink {
    private final Set<String> throwing = new HashSet<>();

    @Override
    public void accept(Event<?> event) {
        if (event instanceof MutantResult mutant
                && mutant.get(MutantResult.FAILURE_ORIGIN) == FailureOrigin.TEST) {
            String test = mutant.get(MutantResult.CAUGHT_BY);
            if (test != null) {
                throwing.add(test);
            }
        }
    }

    /**
     * The run whose events this has seen, with {@code unrelatedCatches} as one run would have it.
     */
    public RecordedRun addTo(RecordedRun run) throws IOException {
        SortedMap<String, List<KeptResult>> byModule = new TreeMap<>();
        for (String file : throwing.isEmpty() ? Set.<String>of() : run.files()) {
            for (MutantResult mutant : run.mutantsIn(file, Status.KILLED::equals)) {
                if (throwing.contains(mutant.get(MutantResult.CAUGHT_BY))) {
                    byModule.computeIfAbsent(mutant.key().module(), first -> new ArrayList<>())
                            .add(KeptResult.of(mutant));
                }
            }
        }
        return run.endingWith(
                run.finished()
                        .with(
                                RunFinished.UNRELATED_CATCHES,
                                byModule.values().stream()
                                        .map(SuspectTests::unrelatedCatches)
                                        .flatMap(List::stream)
                                        .toList()));
    }
}
