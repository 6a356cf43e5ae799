package dev.mutastic.events.model;

import java.util.List;

/**
 * A mutant's {@code doneWhen} as its front end reads it, so that a reader of events can spell
 * related commands that see the same mutants.
 */
public interface DoneWhen {
    /** As the command has it: a fingerprint, where the short id is ambiguous. */
    String id();

    /** The command that proves that tests catch all of these. */
    String verify(List<String> ids);

    /** The command that shows the head of the queue. */
    String next();

    /** The same for a coding agent. */
    String nextForAgent();
}
