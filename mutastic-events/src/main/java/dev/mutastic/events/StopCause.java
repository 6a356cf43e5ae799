package dev.mutastic.events;

/** What ended a run before its time. */
public enum StopCause {
    BUDGET,
    /** The JVM was told to end, as by Ctrl-C. */
    SIGNAL
}
