package dev.mutastic.worker.driver;

import dev.mutastic.worker.protocol.TestReport;
import java.util.function.Consumer;

/**
 * Tells the reference mode when a silent JVM only waits, with a limit or for the processor, and
 * when it cannot go on.
 */
final class HangReporter extends Ticker {
    private static final long TICK_MILLIS = 250;
    private static final int STUCK_TICKS = 8;

    private final Thread main = Thread.currentThread();
    private final Consumer<TestReport> engine;
    private int stuckTicks;
    private long lastTick = System.nanoTime();
    private long processorMillis = -1;
    private volatile int quietTicks;

    HangReporter(Consumer<TestReport> engine) {
        super("hangs", TICK_MILLIS);
        this.engine = engine;
    }

    /** Passes on a report of the test runner's. */
    void send(TestReport report) {
        quietTicks = 0;
        engine.accept(report);
        quietTicks = 0;
    }

    @Override
    void tick() {
        int quiet = quietTicks;
        quietTicks = quiet + 1;
        long passed = (System.nanoTime() - lastTick) / 1_000_000;
        lastTick = System.nanoTime();
        long before = processorMillis;
        processorMillis = quiet == 0 ? -1 : Threads.processorMillis();
        stuckTicks = quiet > 0 && Threads.allStuck() ? stuckTicks + 1 : 0;
        if (stuckTicks == STUCK_TICKS) {
            TestReport report = new TestReport();
            report.kind = TestReport.Kind.STUCK;
            engine.accept(report);
        } else if (quiet > 0 && before >= 0) {
            long limit = new ThreadActivity(main).works() ? -1 : Threads.longestLimit();
            if (limit >= 0) {
                waited(passed, limit);
            } else if (Threads.anyWorks()) {
                waited(Math.max(0, passed - Math.max(0, processorMillis - before)), 0);
            }
        }
    }

    private void waited(long millis, long limit) {
        TestReport report = new TestReport();
        report.kind = TestReport.Kind.WAITING;
        report.waitedMillis = millis;
        report.limitMillis = limit;
        engine.accept(report);
    }
}
