package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Steps;
import dev.mutastic.worker.protocol.Limits;

/**
 * Sorts the time that one test takes. A wait with a limit is counted apart, and time in which the
 * test wanted the processor and did not get it is not held against it.
 */
final class TestClock {
    /** Most tests are over by then, and are spared the looks at their threads. */
    private static final long SLOW_TEST_MILLIS = 500;

    /** While the step counter is judging a mutant, the limit stretches this far. */
    private static final int STRETCH_PAST_BUDGET = 12;

    /** However little of the processor a test gets, it ends at this many times its limit. */
    private static final int STRETCH_WHEN_STARVED = 20;

    private long millis;
    private long used;
    private long waited;
    private long longestLimit;
    private long processorMillis = -1;

    void advanceTo(long now, TestThreads threads) {
        long passed = now - millis;
        millis = now;
        if (now < SLOW_TEST_MILLIS) {
            return;
        }
        long processor = Threads.processorMillis();
        long gained = processorMillis < 0 ? 0 : Math.max(0, processor - processorMillis);
        processorMillis = processor;
        long limit = threads.limitOfWait();
        if (limit >= 0 || Steps.spinsToWait()) {
            waited += passed;
            longestLimit = Math.max(longestLimit, limit);
            Steps.lookAtNextTurn();
        } else {
            used += Threads.anyWorks() ? Math.min(passed, gained) : passed;
        }
    }

    boolean isOutOfTime(Limits limits) {
        long stretch = Steps.overBudget() ? STRETCH_PAST_BUDGET : 1;
        return Math.max(used, (millis - waited) / STRETCH_WHEN_STARVED) / stretch > limits.millis;
    }

    /** Waits that each have a limit may still follow each other for ever. */
    boolean hasWaitedTooLong(Limits limits) {
        return waited - longestLimit - limits.waitMillis > limits.millis;
    }
}
