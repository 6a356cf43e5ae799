package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.ThreadCalls;
import java.util.concurrent.TimeUnit;

/** What one thread is doing at one moment. */
final class ThreadActivity {
    /** A longer limit, such as a day, is a way to write that there is none. */
    private static final long LONGEST_LIMIT_MILLIS = TimeUnit.MINUTES.toMillis(10);

    private final Thread thread;
    private final Thread.State state;
    private final StackTraceElement[] stack;

    ThreadActivity(Thread thread) {
        this.thread = thread;
        StackTraceElement[] frames = thread.getStackTrace();
        this.state = thread.getState();
        this.stack = frames;
    }

    /** Its outermost method in the project's code, or empty. */
    String entry() {
        for (int at = stack.length - 1; at >= 0; at--) {
            if (Effects.isProjectClass(stack[at].getClassName())) {
                return stack[at].getClassName() + "." + stack[at].getMethodName();
            }
        }
        return "";
    }

    /** Whether it has been started, and has yet to run anything. The JVM's own always look so. */
    boolean isStarting() {
        return state == Thread.State.RUNNABLE && stack.length == 0;
    }

    /** Whether it wants the processor. To Java, a thread that waits for input is runnable too. */
    boolean works() {
        if (state != Thread.State.RUNNABLE || stack.length == 0) {
            return false;
        }
        String type = stack[0].getClassName();
        return !stack[0].isNativeMethod()
                || (type.startsWith("java.lang.") && !type.contains("Process"));
    }

    boolean waitsWithLimit() {
        if (state == Thread.State.RUNNABLE) {
            return !works() && has("SocketImpl", "timed");
        }
        boolean idleInPool =
                has("ThreadPoolExecutor", "getTask") || has("ForkJoinPool", "awaitWork");
        return state == Thread.State.TIMED_WAITING
                && (!idleInPool || has("DelayedWorkQueue", ""))
                && longWaitMillis() <= LONGEST_LIMIT_MILLIS;
    }

    /** Whether it can go on without another thread's help. */
    boolean canWake() {
        return state == Thread.State.RUNNABLE
                || waitsWithLimit()
                || has("EngineQuestions", "permit")
                || has("Transformer", "instrument")
                || has("HangReporter", "send");
    }

    /** The limit of its wait if that is known and over a minute, and otherwise 0. */
    long longWaitMillis() {
        return has("LockSupport", "parkNanos") ? ThreadCalls.longWaitMillis(thread) : 0;
    }

    boolean has(String type, String methodPrefix) {
        for (StackTraceElement frame : stack) {
            if (frame.getClassName().endsWith(type)
                    && frame.getMethodName().startsWith(methodPrefix)) {
                return true;
            }
        }
        return false;
    }
}
