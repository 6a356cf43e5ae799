package dev.mutastic.events.model;

import java.util.function.Consumer;

/** Messages for the person running the build that are no part of the results. Thread-safe. */
public interface Notices {
    void info(String message);

    void warn(String message);

    /** Shown only when the user asks for detail. */
    void debug(String message);

    static Notices of(Consumer<String> info, Consumer<String> warn, Consumer<String> debug) {
        return new Notices() {
            @Override
            public void info(String message) {
                info.accept(message);
            }

            @Override
            public void warn(String message) {
                warn.accept(message);
            }

            @Override
            public void debug(String message) {
                debug.accept(message);
            }
        };
    }
}
