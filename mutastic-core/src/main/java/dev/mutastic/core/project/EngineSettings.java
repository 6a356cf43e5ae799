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
 * @param cancellation ends every JVM that is started under these settings
 */
public record EngineSettings(
        int workers,
        Isolation isolation,
        double timeoutFactor,
        boolean skipFailingTests,
        Rechecks rechecks,
        Semaphore slots,
        FirstRunListener listener,
        Cancellation cancellation) {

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
                FirstRunListener.NONE,
                new Cancellation());
    }

    public EngineSettings confirmingCatches() {
        Rechecks confirmed =
                new Rechecks(
                        rechecks.killMatrix(), true, rechecks.tail(), rechecks.tailThreshold());
        return new EngineSettings(
                workers,
                isolation,
                timeoutFactor,
                skipFailingTests,
                confirmed,
                slots,
                listener,
                cancellation);
    }

    public EngineSettings skippingFailingTests() {
        return new EngineSettings(
                workers, isolation, timeoutFactor, true, rechecks, slots, listener, cancellation);
    }

    public EngineSettings endingOn(Cancellation other) {
        return new EngineSettings(
                workers,
                isolation,
                timeoutFactor,
                skipFailingTests,
                rechecks,
                slots,
                listener,
                other);
    }

    public EngineSettings seenBy(FirstRunListener other) {
        return new EngineSettings(
                workers,
                isolation,
                timeoutFactor,
                skipFailingTests,
                rechecks,
                slots,
                other,
                cancellation);
    }
}
