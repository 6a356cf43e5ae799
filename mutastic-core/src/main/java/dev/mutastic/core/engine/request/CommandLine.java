package dev.mutastic.core.engine.request;

import dev.mutastic.core.mutants.ignore.IgnoreEdit;
import dev.mutastic.events.model.BuildTool;

/**
 * Spells commands that see this run's mutants and tests, when pasted where the run was started.
 * Each front end has its own.
 */
public interface CommandLine {
    BuildTool tool();

    /** The command for one of our goals, such as {@code run}. */
    String goal(String goal);

    /** What to append to a command to set one of our parameters, with a space before it. */
    String setting(String name, String value);

    /** The project's own whole build, which a review's base must not narrow. */
    String build();

    /** The same commands with one of our parameters set. */
    CommandLine with(String name, String value);

    /** The command that proves a fix. */
    default String verify(String id) {
        return goal("verify") + setting("id", id);
    }

    /** The command that replays one mutant. */
    default String explain(String id) {
        return goal("explain") + setting("id", id);
    }

    default String ignore(String id) {
        return goal("ignore") + setting("id", id) + setting("reason", IgnoreEdit.PLACEHOLDER);
    }

    default String propose(String id) {
        return ignore(id) + setting("propose", "true");
    }

    /** The command that runs every mutant. */
    default String run() {
        return goal("run");
    }

    /** The command that reviews a change. */
    default String review() {
        return goal("review");
    }
}
