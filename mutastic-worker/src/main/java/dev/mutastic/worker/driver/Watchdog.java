package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Steps;
import dev.mutastic.worker.protocol.Limits;
import dev.mutastic.worker.protocol.Wire;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Answers for a test that will not finish, and ends the worker. */
final class Watchdog extends Ticker {
    private static final long TICK_MILLIS = 50;
    private static final int STUCK_TICKS = 4;
    private static final int UNWIND_TICKS = 6;

    private static final long HOARD_BYTES = 256L << 20;

    private final Wire engine;
    private volatile @Nullable Attempt watched;
    private int stuckTicks;
    private int haltedTicks;
    private long timedSince;
    private TestClock clock = new TestClock();
    private long heapAtStart = Runtime.getRuntime().totalMemory();

    Watchdog(Wire engine) {
        super("watchdog", TICK_MILLIS);
        this.engine = engine;
    }

    /** Null once the attempt is over; that call never returns if the watchdog has answered. */
    synchronized void watch(@Nullable Attempt attempt) {
        watched = attempt;
        stuckTicks = 0;
        haltedTicks = 0;
    }

    @Override
    synchronized void tick() throws IOException {
        Attempt attempt = watched;
        if (attempt != null && isHung(attempt)) {
            engine.send(attempt.abandon(clock.hasWaitedTooLong(attempt.limits())));
            EngineConnection.end();
        }
    }

    private boolean isHung(Attempt attempt) {
        haltedTicks = attempt.halted() ? haltedTicks + 1 : 0;
        long since = attempt.since();
        if (since != timedSince) {
            timedSince = since;
            clock = new TestClock();
        }
        long millis = (System.nanoTime() - since) / 1_000_000;
        clock.advanceTo(millis, attempt.threads());
        Limits limits = attempt.limits();
        if (isHoarding(millis) && Steps.turnsTaken() > limits.hoardingTurns) {
            Steps.cutShort();
        }
        stuckTicks = millis > limits.stuckMillis && Threads.allStuck() ? stuckTicks + 1 : 0;
        return haltedTicks > UNWIND_TICKS
                || stuckTicks >= STUCK_TICKS
                || clock.isOutOfTime(limits)
                || clock.hasWaitedTooLong(limits);
    }

    /** Garbage comes and goes, so this asks for a heap that has grown as well as filled. */
    private boolean isHoarding(long millis) {
        Runtime runtime = Runtime.getRuntime();
        long size = runtime.totalMemory();
        heapAtStart = millis < 2 * TICK_MILLIS ? size : Math.min(heapAtStart, size);
        return size - heapAtStart > HOARD_BYTES && size - runtime.freeMemory() > 2 * HOARD_BYTES;
    }
}
