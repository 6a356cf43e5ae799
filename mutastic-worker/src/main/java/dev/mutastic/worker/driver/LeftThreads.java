package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.ThreadCalls;
import dev.mutastic.worker.protocol.Result;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Finds what each task leaves running: threads, new or from a pool, and tasks that are due later.
 */
final class LeftThreads {
    private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(30);

    /** Where each thread was in the project's code after the last task. */
    private Map<Thread, String> entries = new HashMap<>();

    LeftThreads() {
        for (Thread thread : Threads.others()) {
            entries.put(thread, "");
        }
    }

    void noteIn(Result result) {
        Map<Thread, String> now = new HashMap<>();
        long deadline = System.nanoTime() + GRACE_NANOS;
        for (Thread thread : Threads.others()) {
            ThreadActivity activity = new ThreadActivity(thread);
            while (System.nanoTime() < deadline
                    && (isBusy(thread, activity) || hasEntered(thread, activity))) {
                pause();
                activity = new ThreadActivity(thread);
            }
            result.leftBusyThread |= isBusy(thread, activity);
            if (hasEntered(thread, activity)) {
                result.leakedThreads.add(activity.entry());
                result.leftWorkToDo |= activity.canWake();
            }
            now.put(thread, activity.entry());
        }
        entries = now;
        for (String scheduler : ThreadCalls.dueTasks()) {
            result.leakedThreads.add(scheduler);
            result.leftWorkToDo = true;
        }
        ThreadCalls.forgetTasks();
    }

    private boolean isBusy(Thread thread, ThreadActivity activity) {
        return activity.works() || (activity.isStarting() && !entries.containsKey(thread));
    }

    private boolean hasEntered(Thread thread, ThreadActivity activity) {
        String entry = activity.entry();
        return !entry.isEmpty() && !entry.equals(entries.get(thread));
    }

    private static void pause() {
        try {
            Thread.sleep(1);
        } catch (InterruptedException leftByATest) {
            Thread.interrupted();
        }
    }
}
