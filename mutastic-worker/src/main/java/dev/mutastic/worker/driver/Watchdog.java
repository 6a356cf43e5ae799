package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Steps;
import dev.mutastic.worker.protocol.Limits;
import dev.mutastic.worker.protocol.Wire;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Answers for a test that will not finish, and ends the worker. */
final class Watchdog extends Thread {
    private static final long TICK_MILLIS = 50;
    private static final int STUCK_TICKS = 4;
    private static final int UNWIND_TICKS = 6;

    /** While the step counter is timing a mutant, the clock only backs it up. */
    private static final int PATIENCE_OVER_BUDGET = 6;

    private final Wire engine;
    private volatile @Nullable Attempt watched;
    private int stuckTicks;
    private int haltedTicks;

    Watchdog(Wire engine) {
        super(Threads.OURS, Threads.PREFIX + "watchdog");
        this.engine = engine;
        setDaemon(true);
    }

    /** Null once the attempt is over; that call never returns if the watchdog has answered. */
    synchronized void watch(@Nullable Attempt attempt) {
        watched = attempt;
        stuckTicks = 0;
        haltedTicks = 0;
    }

    @Override
    public void run() {
        while (true) {
            try {
                Thread.sleep(TICK_MILLIS);
                tick();
            } catch (InterruptedException | OutOfMemoryError causedByATest) {
                Thread.interrupted();
            } catch (IOException engineGone) {
                Lifeline.end();
            }
        }
    }

    private synchronized void tick() throws IOException {
        Attempt attempt = watched;
        if (attempt != null && isHung(attempt)) {
            engine.send(attempt.abandon());
            Lifeline.end();
        }
    }

    private boolean isHung(Attempt attempt) {
        haltedTicks = attempt.halted() ? haltedTicks + 1 : 0;
        long millis = attempt.millisInTest();
        Limits limits = attempt.limits();
        stuckTicks = millis > limits.stuckMillis && Threads.allStuck() ? stuckTicks + 1 : 0;
        return haltedTicks > UNWIND_TICKS
                || stuckTicks >= STUCK_TICKS
                || millis / (Steps.overBudget() ? PATIENCE_OVER_BUDGET : 1) > limits.millis;
    }
}
