package dev.mutastic.core.project;

import java.util.concurrent.Semaphore;

/**
 * How mutants are run.
 *
 * @param workers how many test JVMs run side by side
 * @param timeoutFactor scales every step budget and time limit; 1 by default
 * @param skipFailingTests go on without the tests that fail with no mutant in
 * @param slots a permit for each test JVM that may be up, which other modules may draw on too
 * @param listener sees each pass with no mutant in
 */
public record EngineSettings(
        int workers,
        Isolation isolation,
        double timeoutFactor,
        boolean skipFailingTests,
        Rechecks rechecks,
        Semaphore slots,
        FirstRunListener listener) {

    /** For a run that has its workers to itself. */
    public EngineSettings(
            int workers,
            Isolation isolation,
            double timeoutFactor,
            boolean skipFailingTests,
            Rechecks rechecks) {
        this(
                workers,
                isolation,
                timeoutFactor,
                skipFailingTests,
                rechecks,
                new Semaphore(workers),
                FirstRunListener.NONE);
    }

    public EngineSettings confirmingCatches() {
        Rechecks confirmed =
                new Rechecks(
                        rechecks.killMatrix(), true, rechecks.tail(), rechecks.tailThreshold());
        return new EngineSettings(
                workers, isolation, timeoutFactor, skipFailingTests, confirmed, slots, listener);
    }

    public EngineSettings skippingFailingTests() {
        return new EngineSettings(
                workers, isolation, timeoutFactor, true, rechecks, slots, listener);
    }

    public EngineSettings seenBy(FirstRunListener other) {
        return new EngineSettings(
                workers, isolation, timeoutFactor, skipFailingTests, rechecks, slots, other);
    }
}
