package dev.mutastic.worker.agent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Not each call of the cold run gets a look to itself. So what a look finds counts as the work of
 * every call that has run since the one before. Any thread may note a call.
 */
final class CallsSinceLook {
    /** Each call, with how many looks had begun when it last ran. */
    private static final Map<Integer, Integer> CALLS = new ConcurrentHashMap<>();

    private static Map<Integer, List<LibraryChange>> changesByCall = new HashMap<>();

    /** As in {@link #CALLS}, but quick enough for the calls in a loop. */
    private static int[] notedAt = new int[0];

    /** One that throws counts as running until the span ends. */
    private static boolean[] running = new boolean[0];

    private static volatile int looksBegun = 1;
    private static int lastEndedAt;

    private CallsSinceLook() {}

    static void start(int calls) {
        notedAt = new int[calls];
        running = new boolean[calls];
    }

    static boolean has(int call) {
        return notedAt[call] == looksBegun;
    }

    static boolean anyEnded() {
        return lastEndedAt == looksBegun;
    }

    static void begins(int call) {
        running[call] = true;
        note(call);
    }

    static void ends(int call) {
        note(call);
        running[call] = false;
        lastEndedAt = looksBegun;
    }

    /** For a command whose work is put down to it in another way. */
    static void leaveOut(int call) {
        CALLS.remove(call);
        notedAt[call] = 0;
        running[call] = false;
    }

    static void lookBegins() {
        looksBegun++;
    }

    /** A call that ran during the look may have changed what that had already read. */
    static void lookEnds(List<LibraryChange> found) {
        CALLS.forEach(
                (call, looks) -> {
                    if (!found.isEmpty()) {
                        changesByCall
                                .computeIfAbsent(call, unused -> new ArrayList<>())
                                .addAll(found);
                    }
                    if (looks < looksBegun && !running[call]) {
                        CALLS.remove(call, looks);
                    }
                });
    }

    /** So far in this span. */
    static List<LibraryChange> changesOf(int call) {
        return changesByCall.getOrDefault(call, Collections.emptyList());
    }

    /** Ends the span. */
    static Map<Integer, List<LibraryChange>> take() {
        Map<Integer, List<LibraryChange>> taken = changesByCall;
        changesByCall = new HashMap<>();
        if (!CALLS.isEmpty()) {
            CALLS.clear();
            Arrays.fill(running, false);
            looksBegun++;
        }
        return taken;
    }

    private static void note(int call) {
        int looks = looksBegun;
        if (notedAt[call] != looks) {
            notedAt[call] = looks;
            CALLS.put(call, looks);
        }
    }
}
