package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Probes;
import dev.mutastic.worker.agent.Switch;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What test methods call to show the values that they hold and give. Nothing here may fail a test.
 */
public final class HeldValues {
    /** What a helper method gives as its name, since it works for whichever test calls it. */
    public static final String ANY_TEST = "";

    private static final int NO_CALL = -1;

    /**
     * When the values of a run are read. Reading is dear, and finds nothing before a difference.
     */
    enum Reads {
        NEVER,
        ONCE_THE_MUTANT_DIFFERED,
        ALWAYS
    }

    private static Map<String, ReachableValues> snapshots = new HashMap<>();
    private static @Nullable ValueWalk walk;
    private static @Nullable TestInputs inputs;
    private static Reads reads = Reads.NEVER;
    private static @Nullable ReachableValues current;
    private static String method = "";
    private static boolean differedInSetUp;
    private static boolean differed;
    private static int openCall = NO_CALL;
    private static int openCallOfHelper = NO_CALL;

    private HeldValues() {}

    static synchronized void start(ValueWalk next, TestInputs given, Reads when) {
        snapshots = new HashMap<>();
        walk = next;
        inputs = given;
        reads = when;
        differedInSetUp = false;
        Switch.takeDiffered();
        Switch.takeRan();
    }

    /** By the name of the test. */
    static synchronized Map<String, ReachableValues> stop() {
        walk = null;
        inputs = null;
        current = null;
        return snapshots;
    }

    /** A test begins. All the runs of a parameterised one share a snapshot. */
    public static synchronized void enter(String test) {
        if (walk != null) {
            current = snapshots.computeIfAbsent(test, key -> new ReachableValues());
            method = test.substring(test.indexOf('#') + 1);
            differedInSetUp |= Switch.takeDiffered();
            differed = differedInSetUp;
            Probes.take(false);
            TakenBranches.start();
            openCall = NO_CALL;
            openCallOfHelper = NO_CALL;
        }
    }

    public static synchronized void leave(@Nullable Throwable failure) {
        ReachableValues snapshot = current;
        current = null;
        if (snapshot == null) {
            return;
        }
        followMutant();
        for (int open : new int[] {openCall, openCallOfHelper}) {
            if (failure != null && open != NO_CALL && isReading() && snapshot.visit(open)) {
                snapshot.note(
                        new ReachableValues.Way(
                                String.valueOf(open), open, Collections.emptyList(), false),
                        ScriptRun.threw(failure));
            }
        }
        snapshot.ran(failure != null);
        // No copy of such a test is offered, and one that is cut down may wait for ever.
        if (!Probes.take(false).marks.isEmpty() || TakenBranches.sawOtherThreads()) {
            snapshot.spoil();
        }
    }

    /** The method named {@code holder} has a value, whose static type has this descriptor. */
    public static synchronized void hold(
            @Nullable Object value, int spot, String holder, String type) {
        ReachableValues snapshot = current;
        boolean inTest = holder.equals(method);
        if (walk == null || snapshot == null || !(inTest || holder.equals(ANY_TEST))) {
            return;
        }
        openCall = inTest ? NO_CALL : openCall;
        openCallOfHelper = NO_CALL;
        followMutant();
        if (!isReading()) {
            return;
        }
        // An accessor may call back into the test.
        current = null;
        try {
            walk.from(value, spot, type, snapshot);
        } catch (RuntimeException | LinkageError | StackOverflowError unreadable) {
            // What was not read on every visit is never pinned.
        } finally {
            current = snapshot;
        }
    }

    /** It passes a value to a call, or puts one in a new variable. Gives the value to use. */
    public static synchronized @Nullable Object give(
            @Nullable Object value, int spot, String holder) {
        if (inputs == null || current == null || !holder.equals(method)) {
            return value;
        }
        followMutant();
        try {
            return inputs.give(spot, value);
        } catch (ReflectiveOperationException | LinkageError unreadable) {
            current.spoil();
            return value;
        }
    }

    /** It is about to make the call whose result has this spot, and which is this input. */
    public static synchronized void call(
            @Nullable Object receiver,
            @Nullable Object[] arguments,
            int spot,
            int input,
            String holder) {
        ReachableValues snapshot = current;
        if (inputs == null || snapshot == null || !holder.equals(method)) {
            return;
        }
        followMutant();
        try {
            if (!inputs.call(input, receiver, arguments)) {
                snapshot.spoil();
            }
        } catch (ReflectiveOperationException | RuntimeException | LinkageError unfit) {
            snapshot.spoil();
        }
        openCall = spot;
    }

    /** A helper is about to make the call whose result has this spot. */
    public static synchronized void callInHelper(int spot) {
        openCallOfHelper = current == null ? NO_CALL : spot;
    }

    /** It has an object in a field or a new variable, which may be a mock. */
    public static synchronized void meet(@Nullable Object value, int input, String holder) {
        if (inputs == null || current == null || value == null || !holder.equals(method)) {
            return;
        }
        try {
            inputs.meet(input, value);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError unfit) {
            current.spoil();
        }
    }

    private static void followMutant() {
        differed |= Switch.takeDiffered();
        if (Switch.takeRan() && inputs != null) {
            inputs.reachedMutant();
        }
    }

    private static boolean isReading() {
        return reads == Reads.ALWAYS || (reads == Reads.ONCE_THE_MUTANT_DIFFERED && differed);
    }
}
