package dev.mutastic.worker.agent;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Notes what the main code hands to libraries in calls whose result it uses. There are too many of
 * those for a look around each, so one counts as a command if its argument is found stored.
 */
public class HandedObjects {
    private static final int MOST_CALLS = 16;

    private static final Map<Object, Integer> COMMANDS =
            Collections.synchronizedMap(new IdentityHashMap<>());

    private HandedObjects() {}

    public static void handing(@Nullable Object argument, int command) {
        if (Probes.recording
                && LibraryCommands.timesGiven(command) < MOST_CALLS
                && isOwn(argument)) {
            COMMANDS.put(argument, command);
        }
    }

    static @Nullable Integer commandOf(Object stored) {
        return COMMANDS.isEmpty() ? null : COMMANDS.get(stored);
    }

    static void forget() {
        COMMANDS.clear();
    }

    /** A library has the others from anywhere. */
    private static boolean isOwn(@Nullable Object argument) {
        return argument instanceof String
                ? !((String) argument).isEmpty()
                : !(argument == null
                        || argument instanceof Class
                        || argument instanceof Enum
                        || LibraryChange.isValue(argument));
    }
}
