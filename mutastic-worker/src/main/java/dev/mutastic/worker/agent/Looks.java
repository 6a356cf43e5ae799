package dev.mutastic.worker.agent;

import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread at a time look at {@link LibraryState}. A look takes time, so another thread than
 * the tests' own may only take one while that waits for its answer, as it does for a server's.
 */
final class Looks {
    private static final ReentrantLock LOCK = new ReentrantLock();
    private static volatile Thread testThread = Thread.currentThread();
    private static @Nullable Thread last;

    private Looks() {}

    static void testsRunHere() {
        testThread = Thread.currentThread();
    }

    static Thread testThread() {
        return testThread;
    }

    static boolean onTestThread() {
        return Thread.currentThread() == testThread;
    }

    static boolean othersMayRun() {
        return Thread.activeCount() > 1;
    }

    static void begin() {
        LOCK.lock();
    }

    /** Only if this answers true must {@link #end} follow. */
    static boolean tryToBegin() {
        if (LOCK.isHeldByCurrentThread()) {
            return false;
        }
        if (onTestThread()) {
            begin();
            return true;
        }
        return testAwaitsAnswer() && LOCK.tryLock();
    }

    static void end() {
        LOCK.unlock();
    }

    static List<LibraryChange> look() {
        List<LibraryChange> changes = lookInBetween();
        changes.removeIf(change -> change.partOf != null);
        LibraryState.settle();
        return changes;
    }

    /** With the changes that are only a part of another. */
    static List<LibraryChange> lookInBetween() {
        last = Thread.currentThread();
        return LibraryState.look();
    }

    static boolean lastWasOnThisThread() {
        return last == Thread.currentThread();
    }

    /** A test that sleeps, or waits with a limit, may count on the other thread's speed. */
    private static boolean testAwaitsAnswer() {
        if (testThread.getState() == Thread.State.WAITING) {
            return true;
        }
        StackTraceElement[] stack = testThread.getStackTrace();
        return stack.length > 0
                && stack[0].isNativeMethod()
                && stack[0].getClassName().matches("(sun\\.nio\\.ch|java\\.net)\\..*");
    }
}
