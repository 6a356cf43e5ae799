package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Effects;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
        "VirtualThread-unblocker"
    };
    private static final long GRACE_MILLIS = 30;

    private Threads() {}

    static Set<Thread> alive() {
        Thread[] threads = new Thread[OURS.activeCount() + 16];
        int count = OURS.enumerate(threads);
        return new HashSet<>(Arrays.asList(threads).subList(0, count));
    }

    /** For each thread but these that stays in the project's code, its outermost method there. */
    static List<String> leakedSince(Set<Thread> before) {
        List<String> leaked = new ArrayList<>();
        for (Thread thread : alive()) {
            if (!before.contains(thread) && !entry(thread).isEmpty()) {
                try {
                    thread.join(leaked.isEmpty() ? GRACE_MILLIS : 1);
                } catch (InterruptedException leftByATest) {
                    Thread.interrupted();
                }
                String entry = entry(thread);
                if (!entry.isEmpty()) {
                    leaked.add(entry);
                }
            }
        }
        return leaked;
    }

    /** Whether every thread waits for another, with no timer or input that could end it. */
    static boolean allStuck() {
        for (Map.Entry<Thread, StackTraceElement[]> entry : Thread.getAllStackTraces().entrySet()) {
            if (!isService(entry.getKey())
                    && canWake(entry.getKey().getState(), entry.getValue())) {
                return false;
            }
        }
        return true;
    }

    /** Zero if the JVM does not say. */
    static long processorMillis(Thread thread) {
        try {
            return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1_000_000;
        } catch (LinkageError | UnsupportedOperationException unavailable) {
            return 0;
        }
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
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            frames.addAll(Arrays.asList(stack));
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

    private static String entry(Thread thread) {
        String outermost = "";
        for (StackTraceElement frame : thread.getStackTrace()) {
            if (Effects.isProjectClass(frame.getClassName())) {
                outermost = frame.getClassName() + "." + frame.getMethodName();
            }
        }
        return outermost;
    }

    private static boolean canWake(Thread.State state, StackTraceElement[] stack) {
        if (state == Thread.State.TIMED_WAITING) {
            boolean idleInPool =
                    has(stack, "ThreadPoolExecutor", "getTask")
                            || has(stack, "ForkJoinPool", "awaitWork");
            return !idleInPool
                    || has(stack, "DelayedWorkQueue", "take")
                    || has(stack, "DelayedWorkQueue", "poll");
        }
        return state == Thread.State.RUNNABLE || has(stack, "EngineQuestions", "permit");
    }

    private static boolean has(StackTraceElement[] stack, String type, String method) {
        for (StackTraceElement frame : stack) {
            if (frame.getClassName().endsWith(type) && frame.getMethodName().equals(method)) {
                return true;
            }
        }
        return false;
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
