package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.ScriptSandbox;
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

    /** To fill a heap of gigabytes takes many seconds, in which no tick comes. */
    private static final long MOST_GROWTH_BYTES = 256L << 20;

    private final Wire engine;
    private final Thread worker = Thread.currentThread();
    private @Nullable Supplier<Object> lastWords;
    private long limitMillis;
    private long millis;
    private int stops;
    private long heapAtStart;

    LabClock(Wire engine) {
        super("clock", TICK_MILLIS);
        this.engine = engine;
    }

    /** Null once the work is over; that call never returns if the clock has answered. */
    synchronized void watch(@Nullable Supplier<Object> answer, double limit) {
        lastWords = answer;
        limitMillis = Math.max(TICK_MILLIS, (long) limit / TICK_MILLIS * TICK_MILLIS);
        stops = 0;
        restart();
    }

    synchronized void restart() {
        millis = 0;
        heapAtStart = Runtime.getRuntime().totalMemory();
    }

    synchronized int stops() {
        return stops;
    }

    @Override
    synchronized void tick() throws IOException {
        if (lastWords == null) {
            return;
        }
        millis = isHoarding() ? Math.max(limitMillis, millis + TICK_MILLIS) : millis + TICK_MILLIS;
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

    /** Only what runs behind the guards is held to this. A recorded test may need that much. */
    private boolean isHoarding() {
        Runtime runtime = Runtime.getRuntime();
        return ScriptSandbox.isClosed()
                && runtime.totalMemory() - heapAtStart > MOST_GROWTH_BYTES
                && runtime.totalMemory() - runtime.freeMemory() > 2 * MOST_GROWTH_BYTES;
    }
}
