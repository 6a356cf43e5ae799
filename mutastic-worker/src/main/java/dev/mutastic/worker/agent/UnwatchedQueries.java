package dev.mutastic.worker.agent;

import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Follows the calls for a result where a look around each would cost too much. One counts among the
 * {@link SettingCalls} if its argument is found stored, or if the class that it calls holds a
 * change.
 */
final class UnwatchedQueries {
    private static final int MOST_CALLS = 16;

    /** By identity hash. */
    private static final Map<Integer, Handed> HANDED = new ConcurrentHashMap<>();

    private static final Map<String, Set<Integer>> CALLED = new ConcurrentHashMap<>();

    private UnwatchedQueries() {}

    /** A test may wait for the object to be collected. */
    private static final class Handed extends WeakReference<Object> {
        final int command;

        Handed(@Nullable Object argument, int command) {
            super(argument);
            this.command = command;
        }
    }

    static void operand(@Nullable Object argument, int place, int command) {
        if (argument == null || !isUnwatched(command)) {
            return;
        }
        if (place == 0 && LibraryState.holds(argument)) {
            for (Class<?> type = argument.getClass(); type != null; type = type.getSuperclass()) {
                owner(type.getName(), command);
            }
        } else if (place > 0 && isOwn(argument)) {
            HANDED.put(System.identityHashCode(argument), new Handed(argument, command));
        }
    }

    static void owner(String name, int command) {
        if (isUnwatched(command)) {
            CALLED.computeIfAbsent(topLevel(name), unused -> ConcurrentHashMap.newKeySet())
                    .add(command);
        }
    }

    static Set<Integer> callsOf(Class<?> type) {
        return CALLED.getOrDefault(topLevel(type.getName()), Collections.emptySet());
    }

    static @Nullable Integer commandOf(Object stored) {
        Handed handed = HANDED.isEmpty() ? null : HANDED.get(System.identityHashCode(stored));
        return handed != null && handed.get() == stored ? handed.command : null;
    }

    static void forget() {
        HANDED.clear();
        CALLED.clear();
    }

    private static boolean isUnwatched(int command) {
        return LibraryCommands.isQuery(command) && LibraryCommands.timesGiven(command) < MOST_CALLS;
    }

    private static String topLevel(String name) {
        int nested = name.indexOf('$');
        return nested < 0 ? name : name.substring(0, nested);
    }

    /** A library has the others from anywhere. */
    private static boolean isOwn(Object argument) {
        return argument instanceof String
                ? !((String) argument).isEmpty()
                : !(argument instanceof Class
                        || argument instanceof Enum
                        || LibraryChange.isValue(argument));
    }
}
