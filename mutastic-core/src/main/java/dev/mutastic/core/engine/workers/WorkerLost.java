package dev.mutastic.core.engine.workers;

import dev.mutastic.events.model.BuildProblem;
import dev.mutastic.events.model.SetupException;

/** A worker ended, or never started, without answering. */
public final class WorkerLost extends Exception {
    private static final int KILLED = 128 + 9;
    private static final int TERMINATED = 128 + 15;

    private final int exitCode;

    public WorkerLost(String what, int exitCode, String output) {
        super(
                "A test JVM "
                        + what
                        + " (exit code "
                        + exitCode
                        + ")."
                        + (output.isBlank()
                                ? " It printed nothing."
                                : " It printed:\n" + output.strip().indent(4).stripTrailing()));
        this.exitCode = exitCode;
    }

    /** Whether a signal from outside ended it, which says nothing about the code that it ran. */
    public boolean fromOutside() {
        return exitCode == KILLED || exitCode == TERMINATED;
    }

    public SetupException explained() {
        return new BuildProblem(
                this,
                "%s\nCheck that {TEST} passes, and check {JVM_ARGUMENTS_SETTING} and mutastic.jvmArgs. If the machine is short of memory, lower mutastic.workers.",
                String.valueOf(getMessage()));
    }
}
