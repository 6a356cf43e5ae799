package dev.mutastic.worker.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread at a time look at {@link LibraryState}. A look takes time, so another thread than
 * the tests' own may only take one while that waits for its answer, as it does for a server's.
 */
final class Looks {
    private static final ReentrantLock LOCK = new ReentrantLock();
    private static final List<LibraryChange> FOUND_IN_BETWEEN = new ArrayList<>();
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

    /** With what the looks in between have found. */
    static List<LibraryChange> look() {
        lookInBetween();
        LibraryState.settle();
        return takeFoundInBetween();
    }

    /**
     * With the changes that are only a part of another. All count as the work of the {@link
     * CallsSinceLook}.
     */
    static List<LibraryChange> lookInBetween() {
        last = Thread.currentThread();
        CallsSinceLook.lookBegins();
        List<LibraryChange> found = LibraryState.look();
        CallsSinceLook.lookEnds(found);
        SpareLooks.looked();
        found.stream().filter(change -> change.partOf == null).forEach(FOUND_IN_BETWEEN::add);
        return found;
    }

    static List<LibraryChange> takeFoundInBetween() {
        List<LibraryChange> found = new ArrayList<>(FOUND_IN_BETWEEN);
        FOUND_IN_BETWEEN.clear();
        return found;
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
