package dev.mutastic.worker.protocol;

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
}
