package dev.mutastic.session.project;

import dev.mutastic.events.model.SetupException;

/** A module could not be built as far as its tests. */
public final class CompileFailure extends SetupException {
    private final String report;

    /**
     * @param report all that the compiler said; empty if another step failed
     */
    public CompileFailure(String message, String report, Throwable cause) {
        super(message, cause);
        this.report = report;
    }

    public String report() {
        return report;
    }
}
