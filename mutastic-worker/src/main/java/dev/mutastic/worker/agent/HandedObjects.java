package dev.mutastic.worker.agent;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Notes what the project hands to repositories, to tell what of theirs a library has stored. */
final class HandedObjects {

    /** By identity hash. */
    private static final Map<Integer, Handed> HANDED = new ConcurrentHashMap<>();

    private HandedObjects() {}

    /** A test may wait for the object to be collected. */
    private static final class Handed extends WeakReference<Object> {
        final int command;

        Handed(@Nullable Object argument, int command) {
            super(argument);
            this.command = command;
        }
    }

    static void handing(@Nullable Object argument, int command) {
        if (SettingCalls.isOfRepository(command) && isOwn(argument)) {

            HANDED.put(System.identityHashCode(argument), new Handed(argument, command));
        }
    }

    static @Nullable Integer commandOf(Object stored) {
        Handed handed = HANDED.isEmpty() ? null : HANDED.get(System.identityHashCode(stored));
        return handed != null && handed.get() == stored ? handed.command : null;
    }

    static void forget() {
        HANDED.clear();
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
