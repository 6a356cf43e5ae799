package dev.mutastic.core.engine.coverage;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What a test stores in the libraries at every run with no mutant in. A mutant that stores the same
 * leaves them as the test does, so nothing there can hide it, or fail a later test.
 *
 * @param hashes by field, of what it is given
 * @param varying the fields that are given something else each time, such as an id
 */
public record StoredContents(Map<String, Integer> hashes, Set<String> varying) {
    static final StoredContents NONE = new StoredContents(Map.of(), Set.of());

    /** What is left that holds for one more unmutated run. */
    public StoredContents alsoIn(Map<String, Integer> run) {
        Map<String, Integer> both = onlyIn(run).hashes;
        Set<String> differing = new HashSet<>(varying);
        both.keySet().stream().filter(field -> !isSame(field, run)).forEach(differing::add);
        return new StoredContents(both, differing);
    }

    /** Without the fields that a run left alone. */
    StoredContents onlyIn(Map<String, Integer> run) {
        Map<String, Integer> both = new HashMap<>(hashes);
        both.keySet().retainAll(run.keySet());
        return new StoredContents(both, varying);
    }

    public boolean areIn(Map<String, Integer> run) {
        return hashes.keySet().stream()
                .allMatch(
                        field ->
                                varying.contains(field)
                                        ? run.containsKey(field)
                                        : isSame(field, run));
    }

    StoredContents plus(Map<String, Integer> span) {
        if (span.isEmpty()) {
            return this;
        }
        Map<String, Integer> sums = new HashMap<>(hashes);
        span.forEach((field, hash) -> sums.merge(field, hash, Integer::sum));
        return new StoredContents(sums, varying);
    }

    private boolean isSame(String field, Map<String, Integer> run) {
        return Objects.equals(hashes.get(field), run.get(field));
    }
}
