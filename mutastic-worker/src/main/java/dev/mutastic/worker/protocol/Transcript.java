package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The calls that tests made. A result's step is its place in {@link #entries}. */
public final class Transcript {
    /** One call. */
    public static final class Entry {
        public Call call = new Call();

        /** The test that was running, or empty. */
        public String test = "";

        public boolean returned;

        /** The probes that it reached. */
        public int[] probes = new int[0];

        /** The entries whose results it changed. */
        public List<Integer> changed = new ArrayList<>();

        public int[] usedFields = new int[0];
        public int[] changedFields = new int[0];
    }

    public List<Entry> entries = new ArrayList<>();

    /** The whole numbers that each watched parameter was given. */
    public Map<String, List<Long>> inputs = new HashMap<>();

    /** The probes that were reached while a class was initialised. */
    public List<Integer> initialiserProbes = new ArrayList<>();

    /** The libraries that the tests used without leaving the JVM. */
    public List<String> libraries = new ArrayList<>();

    /** The tests that took too many steps, and were cut short. */
    public List<String> heavyTests = new ArrayList<>();

    /** The tests would not end, so the worker has. */
    public boolean retire;
}
