package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One class initialiser of the project, with all those that it set off. */
public final class Initialisation {
    /** The hash of what cannot be read whole. It is equal to nothing. */
    public static final long UNKNOWN = 0;

    /** The first one set off the others. */
    public List<String> classes = new ArrayList<>();

    /** Pairs of a probe and its count. */
    public int[] hits = new int[0];

    /**
     * By static field of those classes, a hash of what it led to at the end. Any JVM gives the
     * same.
     */
    public Map<Integer, Long> built = new HashMap<>();
}
