package dev.mutastic.worker.agent;

import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The static fields that are filled anew whenever a test class is set up. They differ from one task
 * to the next anyway, so only what happens to them during a test says anything of a mutant.
 */
final class Fixtures {
    private static final Pattern FRAMEWORK =
            Pattern.compile("org\\.(junit|mockito|testcontainers)\\..*");

    private final Map<Integer, Field> fields = new HashMap<>();
    private final Map<Integer, Long> hashes = new HashMap<>();
    private final Set<Integer> disturbed = new HashSet<>();

    /** Whether a framework fills it, as JUnit does a {@code @TempDir}, which no probe sees. */
    static boolean isInjected(Field field) {
        for (Annotation annotation : field.getDeclaredAnnotations()) {
            if (FRAMEWORK.matcher(annotation.annotationType().getName()).matches()) {
                return true;
            }
        }
        return false;
    }

    void add(int id, Field field) {
        fields.put(id, field);
        hashes.put(id, StateHash.of(field));
    }

    boolean has(int id) {
        return fields.containsKey(id);
    }

    void noteAsSetUp() {
        fields.forEach((id, field) -> hashes.put(id, StateHash.of(field)));
    }

    void compare() {
        fields.forEach(
                (id, field) -> {
                    Long hash = StateHash.of(field);
                    if (!hash.equals(hashes.put(id, hash))) {
                        disturbed.add(id);
                    }
                });
    }

    /** Stops watching, and says what was watched. */
    Set<Integer> release() {
        Set<Integer> ids = new HashSet<>(fields.keySet());
        fields.clear();
        hashes.clear();
        return ids;
    }

    /** Those that a test has changed. */
    Set<Integer> disturbed() {
        return disturbed;
    }
}
