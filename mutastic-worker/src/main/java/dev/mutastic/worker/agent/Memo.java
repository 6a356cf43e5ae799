package dev.mutastic.worker.agent;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what JUnit has found by reflection on a class, which it would look up for each launch.
 */
public class Memo {
    private static final ClassValue<Map<List<Object>, Object>> ANSWERS =
            new ClassValue<Map<List<Object>, Object>>() {
                @Override
                protected Map<List<Object>, Object> computeValue(Class<?> type) {
                    return new ConcurrentHashMap<>();
                }
            };

    private Memo() {}

    public static @Nullable Object get(
            @Nullable Class<?> type, Object second, Object third, String question) {
        return type == null ? null : ANSWERS.get(type).get(Arrays.asList(question, second, third));
    }

    public static void put(
            Object answer, Class<?> type, Object second, Object third, String question) {
        ANSWERS.get(type).put(Arrays.asList(question, second, third), answer);
    }
}
