package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.StateKey;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** A JVM that serves many trials, and what they have left in it. */
final class WarmJvm {
    final TestJvms.Jvm jvm;
    final WarmControls controls = new WarmControls();

    /** The tests that have left their settings in the libraries here. */
    final Set<TestUnit> setters = new HashSet<>();

    private final Set<StateKey> altered = new HashSet<>();
    private boolean spoiledClasses;
    private int loaders;
    private int leakedThreads;

    WarmJvm(TestJvms.Jvm jvm) {
        this.jvm = jvm;
    }

    /** Whether the trial's tests would meet what an earlier mutant left in the warm classes. */
    boolean isSpoiledFor(Trial trial, TestUnits tests) {
        return trial.freshness() == Freshness.WARM
                && (spoiledClasses
                        || (!altered.isEmpty()
                                && trial.selection().units(tests).stream()
                                        .anyMatch(
                                                unit ->
                                                        !Collections.disjoint(
                                                                altered,
                                                                tests.state().readBy(unit)))));
    }

    /** The classes that the trial gets. It must be run next. */
    Task.State classesFor(Trial trial, TestUnits tests) {
        if (trial.freshness() == Freshness.LOADER) {
            loaders++;
            return Task.State.THROWAWAY;
        }
        if (!isSpoiledFor(trial, tests)) {
            return Task.State.WARM;
        }
        loaders++;
        spoiledClasses = false;
        altered.clear();
        controls.forget();
        return Task.State.RENEWED;
    }

    /** Answers whether the JVM can go on. */
    boolean survives(Trial trial, Result result, LeftBehind left) {
        if (trial.freshness() == Freshness.WARM) {
            altered.addAll(left.altered());
            spoiledClasses |= left.spoiledClasses();
        }
        leakedThreads += result.leakedThreads.size();
        return !result.retire
                && !left.spoiledJvm()
                && loaders <= Tuning.MOST_LOADERS
                && leakedThreads <= Tuning.MOST_LEAKED_THREADS;
    }
}
