package dev.mutastic.core.incremental.impact;

import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Hashes of what any test may find though no code names it. A change to it affects every test.
 *
 * @param resources by their names on the class path; of {@link TrackedResources}, only that they
 *     are there
 * @param annotated the declarations that have a framework's annotations, by class
 */
public record Discoverable(Map<String, Long> resources, Map<String, Long> annotated) {
    public long hash() {
        return Hashes.ofAll(new TreeMap<>(resources), new TreeMap<>(annotated));
    }

    SortedSet<String> resourcesChangedSince(Discoverable older) {
        return differing(resources, older.resources);
    }

    SortedSet<String> classesChangedSince(Discoverable older) {
        return differing(annotated, older.annotated);
    }

    private static SortedSet<String> differing(Map<String, Long> one, Map<String, Long> other) {
        SortedSet<String> keys = new TreeSet<>(one.keySet());
        keys.addAll(other.keySet());
        keys.removeIf(key -> Objects.equals(one.get(key), other.get(key)));
        return keys;
    }
}
