package dev.mutastic.worker.protocol;

import java.util.Set;

/**
 * The JUnit Platform's unique ids, as text: {@code
 * [engine:junit-jupiter]/[class:a.B]/[method:c()]}.
 */
public final class UniqueIds {
    private static final String JOINT = "]/[";

    private UniqueIds() {}

    /** Empty for an engine. */
    public static String parent(String id) {
        return id.substring(0, id.lastIndexOf(JOINT) + 1);
    }

    /** The container directly under the engine, which is usually a class. */
    public static String topLevel(String id) {
        int second = id.indexOf(JOINT, id.indexOf(JOINT) + 1);
        return second < 0 ? id : id.substring(0, second + 1);
    }

    /** Whether the id, or that of a container around it, is one of these. */
    public static boolean isUnder(String id, Set<String> ids) {
        for (String at = id; !at.isEmpty() && !ids.isEmpty(); at = parent(at)) {
            if (ids.contains(at)) {
                return true;
            }
        }
        return false;
    }
}
