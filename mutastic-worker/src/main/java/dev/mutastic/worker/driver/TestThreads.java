package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Steps.OtherThreads;
import dev.mutastic.worker.agent.ThreadCalls;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The threads that act for one task: its own, those that started since, and those that are in the
 * project's code. The rest do a library's housekeeping.
 */
final class TestThreads {
    /** It wakes only to fail the test. */
    private static final String TIMEOUT_WATCHER = "junit-jupiter-timeout-watcher";

    private final Thread own = Thread.currentThread();
    private final Set<Thread> older = Threads.alive();

    Thread own() {
        return own;
    }

    /**
     * Negative unless the test is held up by a wait with a limit. Then it is the longest {@link
     * ThreadActivity#longWaitMillis}.
     */
    long limitOfWait() {
        if (new ThreadActivity(own).works()) {
            return -1;
        }
        long limit = ThreadCalls.dueTasks().isEmpty() ? -1 : 0;
        for (ThreadActivity activity : others()) {
            if (activity.waitsWithLimit()) {
                limit = Math.max(limit, activity.longWaitMillis());
            }
        }
        return limit;
    }

    /** For a thread that loops. One that only awaits a result cannot help it out. */
    OtherThreads besideCurrent() {
        boolean timed = !ThreadCalls.dueTasks().isEmpty();
        for (ThreadActivity activity : others()) {
            if (activity.waitsWithLimit()) {
                timed |= !activity.has("FutureTask", "get");
            } else if (activity.canWake() || activity.has("agent.Steps", "countChunk")) {
                return OtherThreads.WORK;
            }
        }
        return timed ? OtherThreads.WAIT_WITH_A_LIMIT : OtherThreads.WAIT_FOR_EVER;
    }

    private List<ThreadActivity> others() {
        List<ThreadActivity> acting = new ArrayList<>();
        for (Thread thread : Threads.others()) {
            ThreadActivity activity = new ThreadActivity(thread);
            if (thread == own
                    || activity.works()
                    || !activity.entry().isEmpty()
                    || (!older.contains(thread) && !thread.getName().equals(TIMEOUT_WATCHER))) {
                acting.add(activity);
            }
        }
        return acting;
    }
}
