package dev.mutastic.session;

import dev.mutastic.session.goal.RunGoal;
import dev.mutastic.session.project.Project;
import dev.mutastic.session.settings.RunSettings;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * A merged run, one module at a time: each step is about {@link Project#current}. The steps may be
 * taken in different sessions, which find each other through {@link Project#shared}.
 */
public final class RunSteps {
    private final Session session;

    RunSteps(Session session) {
        this.session = session;
    }

    /**
     * Once for the build. Deletes the last merged results.
     *
     * @param due tells by its id whether a module will be run or passed over
     */
    public void begin(Predicate<String> due) {
        session.tell(context -> new RunGoal(context).begin(due));
    }

    /**
     * After {@link #begin}: has the merged reports of what is judged written if the JVM is told to
     * end.
     *
     * @return must be called when the build ends. It tells whether the JVM is ending, and if so
     *     waits for the reports.
     */
    public BooleanSupplier reportOnShutdown() {
        return session.ask(context -> new RunGoal(context).reportOnShutdown());
    }

    /** Whether the module has code and is not skipped. If so, its last results are deleted. */
    public boolean takesPart() {
        return session.ask(context -> new RunGoal(context).takesPart(context.project().current()));
    }

    /** Refuses bad settings now, for a module that runs later. */
    public void checkSettings() {
        session.tell(context -> RunSettings.of(context, context.project().current()));
    }

    public void run() {
        session.tell(context -> new RunGoal(context).part(context.project().current()));
    }

    public void passOver() {
        session.tell(context -> new RunGoal(context).passOver(context.project().current()));
    }

    /** Runs the module outside the merged run, with a verdict of its own. */
    public Optional<String> runAlone() {
        return session.ask(context -> new RunGoal(context).alone(context.project().current()));
    }

    /** Merges and judges. Gives the line to fail the build with, if any. */
    public Optional<String> finish() {
        return session.ask(context -> new RunGoal(context).finish());
    }
}
