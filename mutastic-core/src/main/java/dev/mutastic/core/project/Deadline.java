package dev.mutastic.core.project;

import dev.mutastic.events.StopCause;
import dev.mutastic.events.model.Background;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Ends a run's JVMs when its budget is spent or this JVM shuts down. Unlike a cancelled run, it
 * then reports. Thread-safe.
 */
public final class Deadline implements AutoCloseable {
    private static final long POLL_MILLIS = 50;

    private final @Nullable TimeBudget budget;
    private final Cancellation outer;
    private final Cancellation work = new Cancellation();
    private final Runnable unregister;
    private final ShutdownHook shutdownHook;
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile long nanosForOthers;
    private volatile boolean progressed;
    private volatile boolean spent;

    public Deadline(@Nullable TimeBudget budget, Cancellation outer) {
        this.budget = budget;
        this.outer = outer;
        this.shutdownHook = new ShutdownHook(work::cancel);
        this.unregister = outer.register(work::cancel);
        if (budget != null) {
            new Background("mutastic-budget").execute(this::watch);
        }
    }

    /** What the run's JVMs must end on. */
    public Cancellation work() {
        return work;
    }

    public boolean hasBudget() {
        return budget != null;
    }

    /** The tests have passed, and the module's share of the time begins. */
    public void beginTrials() {
        if (budget != null) {
            nanosForOthers = (long) (budget.nanosLeft().getAsLong() * (1 - budget.share()));
        }
    }

    /** A trial has given a verdict. Until one has, the module may use the others' time. */
    public void progressed() {
        progressed = true;
    }

    /** Of the module's share. */
    public long nanosLeft() {
        return budget == null ? Long.MAX_VALUE : budget.nanosLeft().getAsLong() - nanosForOthers;
    }

    /** Empty while the run may go on. */
    public Optional<StopCause> cause() {
        if (ShutdownHook.isShuttingDown()) {
            return Optional.of(StopCause.SIGNAL);
        }
        if (budget != null && (progressed ? nanosLeft() : budget.nanosLeft().getAsLong()) <= 0) {
            spent = true;
        }
        return spent ? Optional.of(StopCause.BUDGET) : Optional.empty();
    }

    /** Throws if the run may not go on. */
    public void check() {
        if (cause().isPresent()) {
            throw new CancellationException("The run has reached its deadline.");
        }
    }

    /**
     * Work that is ended midway fails in ways that say nothing of the project.
     *
     * @return what ended it
     * @throws RuntimeException the failure, if it has another cause
     */
    public StopCause excuse(RuntimeException failure) {
        outer.check();
        return cause().orElseThrow(() -> failure);
    }

    @Override
    public void close() {
        closed.countDown();
        unregister.run();
        shutdownHook.close();
    }

    private void watch() {
        try {
            while (!closed.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                if (cause().isPresent()) {
                    work.cancel();
                    return;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
