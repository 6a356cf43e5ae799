package dev.mutastic.worker.agent;

import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Hears from the JDK what a list of its threads does not show: virtual threads, tasks that are due
 * later, and the limits of long waits.
 */
public class ThreadCalls {
    private static final long LONG_WAIT_NANOS = TimeUnit.MINUTES.toNanos(1);
    private static final int TIMER_TASK_SCHEDULED = 1;

    private static final Unfinished VIRTUAL_THREADS = new Unfinished();
    private static final Unfinished TASKS = new Unfinished();
    private static final Map<Long, Long> LONG_WAITS = new ConcurrentHashMap<>();

    private ThreadCalls() {}

    public static void startingVirtual(Object thread) {
        VIRTUAL_THREADS.add(new Job(thread, null, ""));
    }

    public static void scheduling(@Nullable Object executor, Object task) {
        String scheduler = scheduler();
        if (!scheduler.isEmpty()) {
            TASKS.add(new Job(task, executor, scheduler));
        }
    }

    /** From Java 25 on, a fork-join pool has its own scheduler. */
    public static void delaying(Object task) {
        scheduling(null, task);
    }

    /** A timer's thread goes on when the timer itself has been collected. */
    public static void timing(Object timer, Object task) {
        scheduling(valueOf(timer, "thread"), task);
    }

    public static void parking(long nanos) {
        if (nanos > LONG_WAIT_NANOS) {
            LONG_WAITS.put(Thread.currentThread().getId(), nanos);
        } else if (!LONG_WAITS.isEmpty()) {
            LONG_WAITS.remove(Thread.currentThread().getId());
        }
    }

    /** The limit of the thread's last timed park if that is over a minute, and otherwise 0. */
    public static long longWaitMillis(Thread thread) {
        return TimeUnit.NANOSECONDS.toMillis(LONG_WAITS.getOrDefault(thread.getId(), 0L));
    }

    public static List<Thread> virtualThreads() {
        List<Thread> threads = new ArrayList<>();
        for (Job job : VIRTUAL_THREADS.list()) {
            Object thread = job.subject.get();
            if (thread != null) {
                threads.add((Thread) thread);
            }
        }
        return threads;
    }

    /** For each task that is still to run, the project's method that scheduled it. */
    public static List<String> dueTasks() {
        List<String> schedulers = new ArrayList<>();
        for (Job job : TASKS.list()) {
            schedulers.add(job.scheduler);
        }
        return schedulers;
    }

    public static void forgetTasks() {
        TASKS.clear();
    }

    /** Empty for what a library schedules for itself when only a test has called it. */
    private static String scheduler() {
        boolean direct = true;
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String name = frame.getClassName();
            if (direct ? Effects.isProjectClass(name) : Effects.isMainClass(name)) {
                return name + "." + frame.getMethodName();
            }
            direct &= name.startsWith("java.") || name.equals(ThreadCalls.class.getName());
        }
        return "";
    }

    private static @Nullable Object valueOf(Object owner, String name) {
        Class<?> type = owner.getClass();
        while (type.getClassLoader() != null) {
            type = type.getSuperclass();
        }
        try {
            Field field = StateHash.staticField(type, name);
            return field == null ? null : field.get(owner);
        } catch (IllegalAccessException closed) {
            return null;
        }
    }

    /** The references are weak, as a test may check that a task can be collected. */
    private static final class Job {
        final WeakReference<Object> subject;
        final WeakReference<@Nullable Object> runner;
        final String scheduler;

        Job(Object subject, @Nullable Object runner, String scheduler) {
            this.subject = new WeakReference<>(subject);
            this.runner = new WeakReference<>(runner);
            this.scheduler = scheduler;
        }

        boolean isOver() {
            Object job = subject.get();
            if (job == null || hasEnded(job) || hasEnded(runner.get())) {
                return true;
            }
            if (job instanceof java.util.TimerTask) {
                Object state = valueOf(job, "state");
                return state != null && (Integer) state > TIMER_TASK_SCHEDULED;
            }
            return job instanceof Future && ((Future<?>) job).isDone();
        }

        private static boolean hasEnded(@Nullable Object runner) {
            return runner instanceof Thread
                    ? ((Thread) runner).getState() == Thread.State.TERMINATED
                    : runner instanceof ExecutorService
                            && ((ExecutorService) runner).isTerminated();
        }
    }

    private static final class Unfinished {
        private static final int FEW = 1_000;

        private List<Job> jobs = new ArrayList<>();
        private int room = FEW;

        synchronized void add(Job job) {
            if (jobs.size() >= room) {
                room = FEW + 2 * list().size();
            }
            jobs.add(job);
        }

        synchronized List<Job> list() {
            List<Job> left = new ArrayList<>();
            for (Job job : jobs) {
                if (!job.isOver()) {
                    left.add(job);
                }
            }
            jobs = new ArrayList<>(left);
            return left;
        }

        synchronized void clear() {
            jobs.clear();
        }
    }
}
