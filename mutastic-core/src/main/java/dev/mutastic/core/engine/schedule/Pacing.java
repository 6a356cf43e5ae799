package dev.mutastic.core.engine.schedule;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.project.Deadline;
import dev.mutastic.events.RunEstimated;
import dev.mutastic.events.StopCause;
import java.util.List;

/**
 * For a run that may be cut short: when, what should come before that, and who hears how far it
 * got.
 */
public interface Pacing {
    Deadline deadline();

    /**
     * Under a budget: these mutants in groups, the most urgent group first, and each in its order.
     */
    List<List<Mutant>> order(List<Mutant> waiting);

    /** Trials have given the mutant its verdict. From any thread. */
    void judged(Mutant mutant);

    /** The deadline ended the trials, after these mutants had taken long and got no verdict. */
    void cutShort(StopCause cause, List<Mutant> slow);

    /** What the rest of the run will take. From a thread of its own. */
    void expect(RunEstimated left);
}
