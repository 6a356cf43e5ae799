package dev.mutastic.worker.driver;

import dev.mutastic.worker.protocol.TestReport;
import java.util.function.Consumer;

/** Tells the reference mode when a silent JVM only waits with a limit, and when it cannot go on. */
final class HangReporter extends Ticker {
    private static final long TICK_MILLIS = 250;
    private static final int STUCK_TICKS = 8;

    private final Thread main = Thread.currentThread();
    private final Consumer<TestReport> engine;
    private int stuckTicks;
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
        stuckTicks = quiet > 0 && Threads.allStuck() ? stuckTicks + 1 : 0;
        TestReport report = new TestReport();
        if (stuckTicks == STUCK_TICKS) {
            report.kind = TestReport.Kind.STUCK;
            engine.accept(report);
        } else if (quiet > 0 && !new ThreadActivity(main).works()) {
            report.kind = TestReport.Kind.WAITING;
            report.waitedMillis = TICK_MILLIS;
            report.limitMillis = Threads.longestLimit();
            if (report.limitMillis >= 0) {
                engine.accept(report);
            }
        }
    }
}
