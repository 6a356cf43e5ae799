package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Steps;
import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.lab.RunningCall;
import dev.mutastic.worker.protocol.Wire;
import java.io.IOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stops a script that the step budget cannot, and answers for a worker that stays stuck. */
final class LabClock extends Ticker {
    private static final long TICK_MILLIS = 100;

    private final Wire engine;
    private final Thread worker = Thread.currentThread();
    private @Nullable Supplier<Object> lastWords;
    private long limitMillis;
    private long millis;
    private int stops;

    LabClock(Wire engine) {
        super("clock", TICK_MILLIS);
        this.engine = engine;
    }

    /** Null once the work is over; that call never returns if the clock has answered. */
    synchronized void watch(@Nullable Supplier<Object> answer, double limit) {
        lastWords = answer;
        limitMillis = Math.max(TICK_MILLIS, (long) limit / TICK_MILLIS * TICK_MILLIS);
        millis = 0;
        stops = 0;
    }

    synchronized void restart() {
        millis = 0;
    }

    synchronized int stops() {
        return stops;
    }

    @Override
    synchronized void tick() throws IOException {
        if (lastWords == null) {
            return;
        }
        millis += TICK_MILLIS;
        if (millis == limitMillis) {
            stops++;
            RunningCall.tookTooLong();
            Switch.stopped = true;
            Steps.stop();
            worker.interrupt();
        } else if (millis > limitMillis + Math.min(limitMillis, 2_000)) {
            engine.send(lastWords.get());
            EngineConnection.end();
        }
    }
}
