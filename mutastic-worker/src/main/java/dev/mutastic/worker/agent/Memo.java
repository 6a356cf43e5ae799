package dev.mutastic.worker.agent;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what JUnit has found by reflection on a class or its members, which it would look up
 * for each launch.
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
            @Nullable Object subject, Object second, Object third, String question) {
        Class<?> type = classOf(subject);
        return type == null
                ? null
                : ANSWERS.get(type).get(Arrays.asList(question, subject, second, third));
    }

    public static void put(
            Object answer, Object subject, Object second, Object third, String question) {
        Class<?> type = classOf(subject);
        if (type != null) {
            ANSWERS.get(type).put(Arrays.asList(question, subject, second, third), answer);
        }
    }

    private static @Nullable Class<?> classOf(@Nullable Object subject) {
        if (subject instanceof Executable || subject instanceof Field) {
            return ((Member) subject).getDeclaringClass();
        }
        return subject instanceof Class ? (Class<?>) subject : null;
    }
}
