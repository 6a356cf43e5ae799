package dev.mutastic.core.engine.policy;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.trial.Outcome;
import dev.mutastic.core.engine.trial.Trial;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The steps taken so far for one mutant, in order, with what came of each. */
public record History(List<Taken> steps) {
    public static final History EMPTY = new History(List.of());

    /** A step that runs no test has an outcome that passed. */
    public record Taken(Step step, Outcome outcome) {}

    public History with(Step step, Outcome outcome) {
        List<Taken> more = new ArrayList<>(steps);
        more.add(new Taken(step, outcome));
        return new History(more);
    }

    /** The step itself if it has yet to be taken, and otherwise what follows from its outcome. */
    Step after(Step step, Function<Outcome, Step> then) {
        for (Taken taken : steps) {
            if (taken.step().equals(step)) {
                return then.apply(taken.outcome());
            }
        }
        return step;
    }

    /** Whether this trial has run for that reason. */
    boolean has(Reason reason, Trial trial) {
        return steps.stream().map(Taken::step).anyMatch(new Step.Run(trial, reason)::equals);
    }

    /** A pass counts only if the mutant differed wherever it did in the coverage pass. */
    boolean ranThroughout(MutantFacts mutant, Trial trial, Outcome outcome) {
        Set<TestUnit> chosen = new HashSet<>(trial.selection().units(mutant.tests()));
        Set<TestUnit> reached = new HashSet<>();
        outcome.result().reached.forEach(id -> reached.addAll(mutant.tests().withId(id)));
        return mutant.coverage().boundToReach().stream()
                        .filter(chosen::contains)
                        .allMatch(reached::contains)
                && (mutantRanBy(outcome) || chosen.stream().allMatch(TestUnit::varies));
    }

    /**
     * The same for a trial in fresh state, where one-time code may run in another test. New classes
     * do not set back what a library counts, such as generated ids.
     */
    boolean ranInFreshState(MutantFacts mutant, Trial trial, Outcome outcome) {
        return outcome.result().mutantRan
                && (mutant.coverage().need() != Freshness.WARM
                        || !outcome.result().calledOutward
                        || ranThroughout(mutant, trial, outcome));
    }

    /** Whether the mutated code had run by the time of this outcome. */
    private boolean mutantRanBy(Outcome outcome) {
        return outcome.result().mutantRan
                || steps.stream()
                        .map(Taken::outcome)
                        .takeWhile(earlier -> !earlier.equals(outcome))
                        .anyMatch(earlier -> earlier.result().mutantRan);
    }
}
