package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.ThreadCalls;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Looks at what the JVM's threads are doing. */
final class Threads {
    static final String PREFIX = "mutastic-";

    /** Outside the group of the tests' threads, which tests may count. */
    static final ThreadGroup OURS = root();

    private static final String[] SERVICES = {
        PREFIX,
        "Reference Handler",
        "Finalizer",
        "Signal Dispatcher",
        "Common-Cleaner",
        "Cleaner-",
        "Notification Thread",
        "Attach Listener",
        "DestroyJavaVM",
        "VirtualThread-unblocker",
        // These talk to Maven, in the reference mode.
        "surefire-forkedjvm-"
    };

    private Threads() {}

    static Set<Thread> alive() {
        Thread[] threads = new Thread[OURS.activeCount() + 16];
        int count = OURS.enumerate(threads);
        Set<Thread> alive = new HashSet<>(Arrays.asList(threads).subList(0, count));
        alive.addAll(ThreadCalls.virtualThreads());
        return alive;
    }

    /** All but the current thread, ours and the JVM's own. */
    static List<Thread> others() {
        List<Thread> others = new ArrayList<>();
        for (Thread thread : alive()) {
            if (thread != Thread.currentThread() && !isService(thread)) {
                others.add(thread);
            }
        }
        return others;
    }

    /** Whether every thread waits for another, with no timer or input that could end it. */
    static boolean allStuck() {
        for (Thread thread : others()) {
            if (new ThreadActivity(thread).canWake()) {
                return false;
            }
        }
        return true;
    }

    static boolean anyWorks() {
        for (Thread thread : others()) {
            if (new ThreadActivity(thread).works()) {
                return true;
            }
        }
        return false;
    }

    /**
     * Negative if no thread waits with a limit, else the longest {@link
     * ThreadActivity#longWaitMillis}.
     */
    static long longestLimit() {
        long limit = -1;
        for (Thread thread : others()) {
            ThreadActivity activity = new ThreadActivity(thread);
            limit = activity.waitsWithLimit() ? Math.max(limit, activity.longWaitMillis()) : limit;
        }
        return limit;
    }

    /** What the living threads have used. Zero if the JVM does not say. */
    static long processorMillis() {
        long nanos = 0;
        try {
            for (Thread thread : others()) {
                nanos +=
                        Math.max(
                                0,
                                ManagementFactory.getThreadMXBean()
                                        .getThreadCpuTime(thread.getId()));
            }
        } catch (LinkageError | UnsupportedOperationException unavailable) {
            return 0;
        }
        return nanos / 1_000_000;
    }

    /** The innermost frame of the code under test, else of the tests, else empty. */
    static String where(StackTraceElement[] stack) {
        String inTests = "";
        for (StackTraceElement frame : stack) {
            // A call is counted before its first line, and the loop is then in the caller.
            if (frame.getLineNumber() < 0) {
                continue;
            }
            if (Effects.isMainClass(frame.getClassName())) {
                return describe(frame);
            }
            if (inTests.isEmpty() && Effects.isProjectClass(frame.getClassName())) {
                inTests = describe(frame);
            }
        }
        return inTests;
    }

    /** Where the code under test is on any thread, the given one first. */
    static String where(Thread first) {
        List<StackTraceElement> frames = new ArrayList<>(Arrays.asList(first.getStackTrace()));
        for (Thread thread : others()) {
            frames.addAll(Arrays.asList(thread.getStackTrace()));
        }
        return where(frames.toArray(new StackTraceElement[0]));
    }

    private static String describe(StackTraceElement frame) {
        return frame.getClassName()
                + "."
                + frame.getMethodName()
                + "("
                + frame.getFileName()
                + ":"
                + frame.getLineNumber()
                + ")";
    }

    private static boolean isService(Thread thread) {
        for (String prefix : SERVICES) {
            if (thread.getName().startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    private static ThreadGroup root() {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        while (group.getParent() != null) {
            group = group.getParent();
        }
        return group;
    }
}
