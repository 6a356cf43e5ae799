package dev.mutastic.events.model.review;

import java.util.Locale;

/**
 * Whether the change is done.
 *
 * @param reason a sentence on why it has this state and confidence
 * @param recommendation the command to run next, fit to paste into a POSIX shell
 */
public record Classification(
        State state, Confidence confidence, String reason, String recommendation) {

    /** How a review ends. */
    public enum State {
        COMPLETE,
        BLOCKED,
        PARTIAL,
        ADVISORY
    }

    /** How much evidence the state rests on. */
    public enum Confidence {
        HIGH,
        MEDIUM,
        LOW;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
