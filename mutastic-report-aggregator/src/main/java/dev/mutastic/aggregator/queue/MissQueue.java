package dev.mutastic.aggregator.queue;

import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.NextFinished;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The gaps in the tests, most useful first.
 *
 * @param waiting how many missed mutants are left out, as they are proposed for ignoring
 * @param uncovered how many mutants no test reaches; they are never queued
 */
public record MissQueue(List<Item> items, int waiting, int uncovered) {
    /**
     * @param missed with their files all relative to one folder
     * @param baseline which mutants the baseline has; empty if there is none
     */
    public static MissQueue of(
            Collection<MutantResult> missed,
            int uncovered,
            Optional<Predicate<MutantResult>> baseline,
            Predicate<MutantResult> proposed) {
        List<MutantResult> queued = missed.stream().filter(proposed.negate()).toList();
        MissGroups<MutantResult> groups = new MissGroups<>(baseline);
        queued.stream()
                .sorted(
                        Comparator.comparing((MutantResult miss) -> miss.location().line())
                                .thenComparing(miss -> miss.get(MutantResult.FINGERPRINT)))
                .collect(
                        Collectors.groupingBy(
                                miss -> miss.location().file(), TreeMap::new, Collectors.toList()))
                .values()
                .forEach(file -> groups.add(file, miss -> miss));
        return new MissQueue(
                groups.ranked().stream().map(group -> Item.of(group, miss -> miss)).toList(),
                missed.size() - queued.size(),
                uncovered);
    }

    /**
     * The head and so many more, in the queue's order. They are spread over methods, then files,
     * since a test for one line often catches the misses near it.
     */
    public List<Item> top(int count) {
        if (count >= items.size()) {
            return items;
        }
        Map<String, Integer> byMethod = new HashMap<>();
        Map<String, Integer> byFile = new HashMap<>();
        Comparator<Item> position = Comparator.comparingInt(item -> item.rank().position());
        List<String> methods = items.stream().map(item -> methodOf(item.location())).toList();
        Comparator<Item> wanted =
                Comparator.comparing(Item::legacy)
                        .thenComparingInt(
                                item ->
                                        byMethod.getOrDefault(
                                                methods.get(item.rank().position() - 1), 0))
                        .thenComparingInt(item -> byFile.getOrDefault(item.location().file(), 0))
                        .thenComparing(position);
        List<Item> left = new ArrayList<>(items);
        List<Item> taken = new ArrayList<>();
        while (taken.size() < count) {
            Item best = Collections.min(left, wanted);
            left.removeIf(item -> item.rank().position() == best.rank().position());
            taken.add(best);
            byMethod.merge(methodOf(best.location()), 1, Integer::sum);
            byFile.merge(best.location().file(), 1, Integer::sum);
        }
        taken.sort(position);
        return taken;
    }

    public NextFinished finished(int shown) {
        return NextFinished.blank()
                .with(NextFinished.QUEUED, items.size())
                .with(
                        NextFinished.MUTANTS,
                        items.stream().mapToInt(item -> item.mutants().size()).sum())
                .with(NextFinished.SHOWN, shown)
                .with(NextFinished.LEGACY, (int) items.stream().filter(Item::legacy).count())
                .with(NextFinished.WAITING, waiting)
                .with(NextFinished.NO_COVERAGE, uncovered);
    }

    /** A lambda counts as the method that it is written in, and overloads as one method. */
    private static String methodOf(Location location) {
        return location.file() + "#" + location.className() + "#" + location.writtenMethod();
    }
}
