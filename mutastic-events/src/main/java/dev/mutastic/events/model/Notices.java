package dev.mutastic.events.model;

/** Messages for the person running the build that are no part of the results. Thread-safe. */
public interface Notices {
    void info(String message);

    void warn(String message);

    /** Shown only when the user asks for detail. */
    void debug(String message);
}
