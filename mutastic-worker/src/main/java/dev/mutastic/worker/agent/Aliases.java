package dev.mutastic.worker.agent;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Finds objects that were changed through one static field and are then reached through another. It
 * knows them by their identity hashes, so that it keeps none alive.
 */
final class Aliases {
    private final Map<Long, Long> contents = new HashMap<>();
    private final Map<Long, Integer> changedThrough = new HashMap<>();
    private final Set<Integer> found = new LinkedHashSet<>();

    /** {@code content} is a hash of the object's own fields or elements. */
    void see(int field, Object object, long content) {
        Long key = keyOf(object);
        Integer changer = changedThrough.get(key);
        if (changer != null && changer != field) {
            found.add(changer);
        }
        Long before = contents.put(key, content);
        if (before != null && before != content) {
            changedThrough.putIfAbsent(key, field);
        }
    }

    /** The fields whose changes have been reached through others since this was last asked. */
    Set<Integer> take() {
        Set<Integer> taken = new LinkedHashSet<>(found);
        found.clear();
        return taken;
    }

    boolean hasSeen(Object object) {
        return contents.containsKey(keyOf(object));
    }

    private static Long keyOf(Object object) {
        return ((long) object.getClass().hashCode() << 32) | System.identityHashCode(object);
    }
}
