package dev.mutastic.worker.lab;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What test methods call to show the values that they hold. Nothing here may fail a test. */
public final class HeldValues {
    private static Map<String, ReachableValues> snapshots = new HashMap<>();
    private static @Nullable ValueWalk walk;
    private static @Nullable ReachableValues current;
    private static String method = "";

    private HeldValues() {}

    static synchronized void start(ValueWalk next) {
        snapshots = new HashMap<>();
        walk = next;
    }

    /** By the name of the test. */
    static synchronized Map<String, ReachableValues> stop() {
        walk = null;
        current = null;
        return snapshots;
    }

    /** A test begins. All the runs of a parameterised one share a snapshot. */
    public static synchronized void enter(String test) {
        current =
                walk == null ? null : snapshots.computeIfAbsent(test, key -> new ReachableValues());
        method = test.substring(test.indexOf('#') + 1);
    }

    public static synchronized void leave(boolean failed) {
        if (current != null && failed) {
            current.spoil();
        }
        current = null;
    }

    /** The method named {@code holder} has a value, whose static type has this descriptor. */
    public static synchronized void hold(
            @Nullable Object value, int spot, String holder, String type) {
        ReachableValues snapshot = current;
        if (walk == null || snapshot == null || !holder.equals(method)) {
            return;
        }
        // An accessor may call back into the test.
        current = null;
        try {
            walk.from(value, spot, type, snapshot);
        } catch (RuntimeException | LinkageError | StackOverflowError unreadable) {
            // What was not read on every visit is never pinned.
        } finally {
            current = snapshot;
        }
    }
}
