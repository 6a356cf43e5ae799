package dev.mutastic.aggregator.queue;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The head of a finished run's queue, for a report that has room for only so many items.
 *
 * @param more how many items follow
 */
public record FirstItems(List<Item> items, int more) {
    private record Place(String file, String fingerprint) {
        static Place of(String file, MutantResult miss) {
            return new Place(file, miss.get(MutantResult.FINGERPRINT));
        }
    }

    /** Under {@code failOnNew} it leaves out the baseline's misses, which would bury the new. */
    public static FirstItems of(RecordedRun run, int most) throws IOException {
        List<String> newMisses = run.finished().get(RunFinished.NEW_MISSES);
        Set<String> wanted = newMisses == null ? null : Set.copyOf(newMisses);
        MissGroups<Place> groups = new MissGroups<>(Optional.empty());
        for (String file : run.files()) {
            groups.add(
                    missedIn(run, file).stream()
                            .filter(miss -> wanted == null || wanted.contains(miss.id()))
                            .toList(),
                    miss -> Place.of(file, miss));
        }
        List<MissGroup<Place>> all = groups.ranked();
        List<MissGroup<Place>> first = all.subList(0, Math.min(most, all.size()));
        Map<String, Set<Place>> byFile =
                first.stream()
                        .flatMap(group -> group.misses().stream())
                        .collect(Collectors.groupingBy(Place::file, Collectors.toSet()));
        Map<Place, MutantResult> results = new HashMap<>();
        for (Map.Entry<String, Set<Place>> file : byFile.entrySet()) {
            for (MutantResult miss : missedIn(run, file.getKey())) {
                Place place = Place.of(file.getKey(), miss);
                if (file.getValue().contains(place)) {
                    results.put(place, miss);
                }
            }
        }
        return new FirstItems(
                first.stream()
                        .map(
                                group ->
                                        Item.of(
                                                group,
                                                place ->
                                                        Objects.requireNonNull(results.get(place))))
                        .toList(),
                all.size() - first.size());
    }

    /** A list up to twice the limit is whole: cutting it would hide little and annoy. */
    public static FirstItems about(RecordedRun run, int limit) throws IOException {
        FirstItems twice = of(run, 2 * limit);
        return twice.more == 0
                ? twice
                : new FirstItems(twice.items.subList(0, limit), twice.more + limit);
    }

    private static List<MutantResult> missedIn(RecordedRun run, String file) throws IOException {
        return run.mutantsIn(file, Status.SURVIVED::equals);
    }
}
