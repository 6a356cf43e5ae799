package dev.mutastic.core.engine;

import dev.mutastic.core.engine.coverage.ClassReaders;
import dev.mutastic.core.engine.coverage.CoveragePass;
import dev.mutastic.core.engine.coverage.PlainRuns;
import dev.mutastic.core.engine.coverage.UnmutatedRun;
import dev.mutastic.core.engine.coverage.WarmWorker;
import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.trial.TrialLog;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.core.engine.workers.Workers;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Turns Surefire's executions into suites, each of which is one JVM's life, and runs them
 * unmutated.
 */
final class Suites {

    /** A suite, and the JVMs of its first two lanes, if they can go on to the mutants. */
    record Recorded(Suite suite, Optional<Worker> worker, Optional<WarmWorker> second) {
        /** Makes way for another suite. */
        Recorded withJvmsEnded() {
            worker.ifPresent(Worker::finish);
            second.ifPresent(warm -> warm.worker().finish());
            return new Recorded(suite, Optional.empty(), Optional.empty());
        }
    }

    private Suites() {}

    /**
     * With {@code reuseForks=false} no state passes between classes, so each is a suite of its own.
     */
    static List<TestSetup> split(List<TestSetup> setups) {
        return setups.stream().flatMap(setup -> setup.forks().stream()).toList();
    }

    static Recorded record(
            TestSetup setup,
            Worker first,
            Workers workers,
            Instrumenter instrumenter,
            EngineSettings settings,
            Path project,
            Map<String, Limits> newTests) {
        Worker worker = first;
        boolean serial = true;
        for (int losses = 0; ; worker = workers.start(setup, 1)) {
            try {
                CoveragePass pass =
                        new CoveragePass(
                                worker,
                                () -> workers.startPlain(setup, 1),
                                instrumenter,
                                project,
                                serial,
                                newTests);
                Optional<UnmutatedRun> baseline =
                        pass.run(
                                settings.skipFailingTests(),
                                cold -> {
                                    settings.listener().saw(setup, cold);
                                    // Whatever fails here fails again, and is reported, when a
                                    // worker asks.
                                    CompletableFuture.runAsync(instrumenter::prepareSwitches);
                                });
                if (baseline.isPresent()) {
                    Suite suite = new Suite(setup, baseline.get(), instrumenter);
                    TrialLog.note(suite);
                    boolean spent =
                            pass.spentWorker()
                                    || (suite.tests().storeAgain()
                                            && !suite.state().restartsWork());
                    if (spent) {
                        worker.finish();
                    }
                    boolean secondLane =
                            !spent && settings.workers() > 1 && !suite.state().holdsPort();
                    Optional<WarmWorker> second = findReaders(suite, worker, workers, secondLane);
                    return new Recorded(suite, Optional.of(worker).filter(Worker::isAlive), second);
                }
                worker.close();
                serial = false;
            } catch (WorkerLost lost) {
                if (!lost.fromOutside() || ++losses == Tuning.MOST_LOSSES) {
                    throw lost.explained();
                }
            }
        }
    }

    private static Optional<WarmWorker> findReaders(
            Suite suite, Worker recorded, Workers workers, boolean secondLane) {
        List<WarmWorker> warmed = new ArrayList<>();
        Runnable freePort =
                () -> {
                    if (suite.state().holdsPort() && recorded.isAlive()) {
                        recorded.finish();
                    }
                };
        ClassReaders.find(
                new PlainRuns(
                        workers,
                        suite.setup(),
                        suite.instrumenter(),
                        suite.baseline(),
                        freePort,
                        secondLane ? Optional.of(warmed::add) : Optional.empty()));
        return warmed.stream().findFirst();
    }
}
