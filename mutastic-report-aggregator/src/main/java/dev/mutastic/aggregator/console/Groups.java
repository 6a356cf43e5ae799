package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The first groups of the mutants with one status, and how many groups were left out. */
record Groups(List<List<MutantResult>> shown, int hidden) {
    static Groups of(RecordedRun run, Status status, int limit, Function<MutantResult, Object> key)
            throws IOException {
        List<List<MutantResult>> first = new ArrayList<>();
        int count = 0;
        List<String> fresh = run.finished().get(RunFinished.NEW_MISSES);
        // Misses that the baseline accepts would bury those that fail the build.
        Set<String> wanted = fresh == null || status.caught() ? null : Set.copyOf(fresh);
        for (String file : run.files()) {
            Collection<List<MutantResult>> groups =
                    run.mutantsIn(file, status::equals).stream()
                            .filter(mutant -> wanted == null || wanted.contains(mutant.id()))
                            .collect(
                                    Collectors.groupingBy(
                                            key, LinkedHashMap::new, Collectors.toList()))
                            .values();
            count += groups.size();
            groups.stream().limit(2L * limit - first.size()).forEachOrdered(first::add);
        }
        return count == first.size()
                ? new Groups(first, 0)
                : new Groups(first.subList(0, limit), count - limit);
    }
}
