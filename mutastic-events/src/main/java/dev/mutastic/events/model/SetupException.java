package dev.mutastic.events.model;

/** A problem that the user can mend. Its message names the cause and the next step. */
public class SetupException extends RuntimeException {
    public SetupException(String message) {
        super(message);
    }

    public SetupException(String message, Throwable cause) {
        super(message, cause);
    }
}
