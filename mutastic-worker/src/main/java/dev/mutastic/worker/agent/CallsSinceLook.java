package dev.mutastic.worker.agent;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.Predicate;

/**
 * Not each call of the cold run gets a look to itself. So what a look finds counts as the work of
 * every call that has run since the one before. Any thread may note a call.
 */
final class CallsSinceLook {
    /** Each call, with how many looks had begun when it last ran. */
    private static final Map<Integer, Integer> CALLS = new ConcurrentHashMap<>();

    /** By call, in this span. */
    static final Map<Integer, List<LibraryChange>> CHANGES = new HashMap<>();

    /** What was stored while none of the calls ran, as through a map that a library handed out. */
    static final List<LibraryChange> UNEXPLAINED = new ArrayList<>();

    /** The fields in which a number has changed while no call ran. */
    private static final Set<String> STATISTICS = new HashSet<>();

    /** As in {@link #CALLS}, but quick enough for the calls in a loop. */
    private static int[] notedAt = new int[0];

    /** How often each is under way. One that throws stays so until the span ends. */
    private static AtomicIntegerArray running = new AtomicIntegerArray(0);

    private static volatile int looksBegun = 1;
    private static volatile boolean otherCause;

    private CallsSinceLook() {}

    static void start(int calls) {
        notedAt = new int[calls];
        running = new AtomicIntegerArray(calls);
    }

    static boolean has(int call) {
        return notedAt[call] == looksBegun;
    }

    static boolean any() {
        return !CALLS.isEmpty();
    }

    static void begins(int call) {
        running.incrementAndGet(call);
        note(call);
    }

    static void ends(int call) {
        note(call);
        stops(call);
    }

    /** For a command whose work is put down to it in another way. */
    static void endsUncounted(int call) {
        if (stops(call) == 0) {
            CALLS.remove(call);
            notedAt[call] = 0;
            otherCause = true;
        }
    }

    /** Its initialiser may store anywhere, and does so under any mutant. */
    static void libraryClassIsNew() {
        otherCause = true;
    }

    static void lookBegins() {
        looksBegun++;
    }

    /** A call that ran during the look may have changed what that had already read. */
    static void lookEnds(List<LibraryChange> all) {
        List<LibraryChange> found = withoutStatistics(all);
        // An application's framework works unasked.
        if (CALLS.isEmpty() && !otherCause && !LibraryState.isLarge()) {
            found.stream().filter(change -> change.storedIn() != null).forEach(UNEXPLAINED::add);
        }
        otherCause = false;
        CALLS.forEach(
                (call, looks) -> {
                    add(call, found);
                    if (looks < looksBegun && running.get(call) == 0) {
                        CALLS.remove(call, looks);
                    }
                });
    }

    static void add(int call, List<LibraryChange> changes) {
        if (!changes.isEmpty()) {
            CHANGES.computeIfAbsent(call, unused -> new ArrayList<>()).addAll(changes);
        }
    }

    static void endSpan() {
        CHANGES.clear();
        UNEXPLAINED.clear();
        CALLS.keySet().forEach(call -> running.set(call, 0));
        CALLS.clear();
        looksBegun++;
    }

    /** An application's own threads update these at any time, as after a garbage collection. */
    private static List<LibraryChange> withoutStatistics(List<LibraryChange> changes) {
        Predicate<LibraryChange> isNumber =
                change -> LibraryState.isLarge() && change.value() instanceof Number;
        if (CALLS.isEmpty()) {
            changes.stream().filter(isNumber).map(LibraryChange::field).forEach(STATISTICS::add);
        }
        List<LibraryChange> rest = new ArrayList<>(changes);
        rest.removeIf(isNumber.and(change -> STATISTICS.contains(change.field())));
        return rest;
    }

    /** It may have begun in an earlier span. */
    private static int stops(int call) {
        return running.updateAndGet(call, times -> Math.max(0, times - 1));
    }

    private static void note(int call) {
        int looks = looksBegun;
        if (notedAt[call] != looks) {
            notedAt[call] = looks;
            CALLS.put(call, looks);
        }
    }
}
