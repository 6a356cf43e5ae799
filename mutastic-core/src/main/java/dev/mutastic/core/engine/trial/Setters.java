package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.worker.protocol.Result;
import java.util.List;
import java.util.Set;

/**
 * A test may find a library as an earlier test has set it, once and for all. So a warm JVM runs
 * those earlier tests, with no mutant in, before the first trial that may depend on them.
 *
 * @param lane counts from 1
 */
record Setters(SuiteState suite, TestJvms jvms, int lane) {
    List<TestUnit> before(Trial trial) {
        return trial.selection().isSuite() || trial.has(Trial.Option.RESTARTED)
                ? List.of()
                : suite.tests().libraries().settersBefore(trial.selection().units(suite.tests()));
    }

    /** Those that have not yet run on this JVM. */
    List<TestUnit> due(Trial trial, WarmJvm on) {
        return before(trial).stream().filter(unit -> !on.setters.contains(unit)).toList();
    }

    /** Answers whether the JVM can go on. */
    boolean runDue(Trial trial, WarmJvm on, FileAccess access) throws WorkerLost {
        List<TestUnit> due = due(trial, on);
        on.setters.addAll(due);
        if (due.isEmpty()) {
            return true;
        }
        long start = System.nanoTime();
        Trial setters =
                new Trial(Trial.CONTROL, Freshness.WARM, Selection.of(due))
                        .control()
                        .with(Trial.Option.ALL_FAILURES);
        FileAccess unmutated =
                new FileAccess(
                        FileAccess.Purpose.UNMUTATED, access.alone(), Set.of(), access.lock());
        Result result = on.jvm.run(setters, on.classesFor(setters, suite.tests()), unmutated);
        on.controls.forget();
        if (result.failures.isEmpty()) {
            suite.tests().state().sawUnmutated(result.changedEnvironment);
        }
        jvms.finished(
                lane,
                setters,
                new Outcome(result, Outcome.Traces.NONE, Freshness.WARM),
                System.nanoTime() - start);
        boolean badRestart =
                on.hasRestarted() && (result.metEarlierState || !result.failures.isEmpty());
        if (badRestart) {
            suite.restartFailed();
        }
        return !result.retire && !badRestart;
    }
}
