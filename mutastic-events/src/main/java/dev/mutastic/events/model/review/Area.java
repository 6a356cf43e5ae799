package dev.mutastic.events.model.review;

/** What code deals with, going by what it calls. */
public enum Area {
    /** Computes from its arguments and fields. */
    PURE_LOGIC,
    /** Uses the clock, chance, threads, the console or the JVM's settings. */
    EFFECTS,
    /** Reaches files, the network, databases or other processes. */
    BOUNDARIES
}
