package dev.mutastic.worker.agent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds out, in the cold run, which of the tests' own commands and of the calls for a result set
 * something in a library. Later runs take no look around them, and only note their operands.
 */
final class SettingCalls {

    private static final int MOST_VARIANTS = 6;
    private static final int NO_QUERY = -2;
    private static final int OF_REPOSITORY = -1;

    private static final Set<Long> SEEN_OPERANDS = new HashSet<>();
    private static final Set<Integer> UNDOING = new HashSet<>();

    /** How many more objects may be read for looks at what has been idle before. */
    private static long objectsLeft = 10_000_000;

    private static int[] methodOf = new int[0];
    private static int[] idleLooks = new int[0];

    /** By call, with how many different operands it has come. */
    private static byte[] variants = new byte[0];

    private static int operands;

    private SettingCalls() {}

    /** {@code queries} are pairs of a call for a result and its method, if that is a library's. */
    static void start(int calls, int[] queries) {
        methodOf = new int[calls];
        idleLooks = new int[calls];
        variants = new byte[calls];
        CallsSinceLook.start(calls);
        Arrays.fill(methodOf, NO_QUERY);
        for (int i = 0; i < queries.length; i += 2) {
            methodOf[queries[i]] = queries[i + 1];
        }
    }

    static boolean isQuery(int call) {
        return methodOf[call] != NO_QUERY;
    }

    static boolean isOfRepository(int call) {
        return methodOf[call] == OF_REPOSITORY;
    }

    /** A repository's work is mostly in its database, which {@link Transactions} follows. */
    static boolean deservesLook(int call) {
        int method = methodOf[call];
        return method == NO_QUERY
                || (method >= 0 && (idleLooks[method] < LibraryCommands.LOOKS || looksAreCheap()));
    }

    /** Of the call that is about to be made. Most objects are new each time, and say nothing. */
    static void operand(@Nullable Object value) {
        if (Looks.onTestThread() && value != null) {
            boolean named = LibraryChange.isValue(value) || value instanceof Enum;
            operands =
                    31 * operands
                            + (named
                                    ? value.hashCode()
                                    : LibraryState.holds(value)
                                            ? System.identityHashCode(value)
                                            : 0);
        }
    }

    /** A setter changes nothing while it is given the default, so new operands earn a new look. */
    static boolean hasNewOperands(int call) {
        if (!Looks.onTestThread()) {
            return false;
        }
        long seen = ((long) call << Integer.SIZE) + operands;
        operands = 0;
        boolean isNew =
                variants[call] < MOST_VARIANTS
                        && (methodOf[call] == NO_QUERY || (methodOf[call] >= 0 && looksAreCheap()))
                        && SEEN_OPERANDS.add(seen);
        variants[call] += (byte) (isNew ? 1 : 0);
        return isNew;
    }

    /** The call has had a look before, and then one that found these, statistics and all. */
    static void gotLooks(int call, List<LibraryChange> changes) {
        CallsSinceLook.add(call, changes);
        objectsLeft -= 2L * LibraryState.size();
        if (methodOf[call] >= 0) {
            boolean idle = changes.stream().noneMatch(SettingCalls::maySet);
            idleLooks[methodOf[call]] += idle ? 1 : 0;
        }
        if (changes.stream().anyMatch(change -> change.storedIn() != null && !change.lasts())) {
            UNDOING.add(call);
        }
    }

    /** Says which calls have left something in this span, and ends it. */
    static void addTo(LibraryEffects effects, Transactions.Use database) {
        Map<Integer, List<String>> fields = effects.setting;
        CallsSinceLook.CHANGES.forEach(
                (call, changes) -> {
                    changes.removeIf(
                            change ->
                                    isOfRepository(call) && !isBeyondRows(call, change, database));
                    fields.put(call, fieldsOf(changes, database));
                });
        for (int call : UNDOING) {
            fields.computeIfAbsent(call, unused -> new ArrayList<>()).add(LibraryEffects.NO_FIELD);
        }
        fields.values().removeIf(List::isEmpty);
        UNDOING.clear();
        effects.setByNoCall = fieldsOf(CallsSinceLook.UNEXPLAINED, database);
        CallsSinceLook.endSpan();
    }

    private static List<String> fieldsOf(List<LibraryChange> changes, Transactions.Use database) {
        return changes.stream()
                .filter(LibraryChange::lasts)
                .map(LibraryChange::outermost)
                .filter(change -> !change.isBookkeeping())
                .filter(change -> !(database == Transactions.Use.READ && change.isInDriver()))
                .map(change -> change.isOfNewClass() ? LibraryEffects.NO_FIELD : change.field())
                .distinct()
                .collect(Collectors.toList());
    }

    /** On its way to a database, a call fills the caches of its queries whatever it is given. */
    private static boolean isBeyondRows(int call, LibraryChange change, Transactions.Use database) {
        return change.handedBy.contains(call)
                || (database == Transactions.Use.NONE && change.outermost().storedIn() != null);
    }

    /** Pools and caches move their objects at every call. */
    private static boolean maySet(LibraryChange change) {
        return change.lasts()
                && !change.isBookkeeping()
                && (change.storedIn() != null || !change.movesObject());
    }

    private static boolean looksAreCheap() {
        return objectsLeft > 0 && !LibraryState.isLarge();
    }
}
