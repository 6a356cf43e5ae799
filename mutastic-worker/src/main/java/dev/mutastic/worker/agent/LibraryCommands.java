package dev.mutastic.worker.agent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Counts the commands that the project gives to libraries: calls that are made for their effect. A
 * look at {@link LibraryState} before and after shows which of them leave something.
 */
public class LibraryCommands {
    /** A command that has changed nothing in so many tests is taken to change nothing. */
    static final byte LOOKS = 2;

    private static final int EARLY_CALLS = 16;

    private static final List<LibraryChange> CHANGES = new ArrayList<>();
    private static final Map<Integer, List<LibraryChange>> BY_COMMAND = new TreeMap<>();

    /** Those that no look could follow by itself. Any change may be theirs. */
    private static final Set<Integer> UNSEEN = ConcurrentHashMap.newKeySet();

    private static final Set<Integer> OUTSIDE_INITIALISERS = ConcurrentHashMap.newKeySet();
    private static final Set<Integer> WORKING = new HashSet<>();

    private static int mainCommands;
    private static boolean cold;
    private static int[] counts = new int[0];

    /** Up to {@link #EARLY_CALLS}, with the calls that threw. */
    private static int[] begun = new int[0];

    private static byte[] looksLeft = new byte[0];

    /** Whether the call that is being made gets a look as one of the {@link SettingCalls}. */
    private static boolean[] maySet = new boolean[0];

    private static Map<Integer, List<String>> usualFields = Collections.emptyMap();
    private static boolean restarted;
    private static int contentsTaken;

    private LibraryCommands() {}

    /** The main code's commands come first. For {@code queries}, see {@link SettingCalls#start}. */
    public static void start(int commands, int ofMainCode, int[] queries) {
        mainCommands = ofMainCode;
        SettingCalls.start(commands, queries);
        counts = new int[commands];
        begun = new int[commands];
        looksLeft = new byte[commands];
        maySet = new boolean[commands];
        Looks.testsRunHere();
    }

    /**
     * Looks at each command anew, apart from the harmless. {@code coldRun} is the suite's first.
     */
    public static void watch(int[] harmless, Map<Integer, List<String>> named, boolean coldRun) {
        usualFields = named;
        cold = coldRun;
        SpareLooks.coldRunBegins();
        Arrays.fill(looksLeft, LOOKS);
        Arrays.stream(harmless).forEach(command -> looksLeft[command] = 0);
    }

    /** Whether the coverage pass is on, and this test has not yet made the call often. */
    static boolean isEarlyCall(int command) {
        return Probes.recording && begun[command] < EARLY_CALLS;
    }

    static int timesGiven(int command) {
        return counts[command];
    }

    public static void before(int command) {
        boolean first =
                counts[command] == 0 && looksLeft[command] > 0 && begun[command] < EARLY_CALLS;
        if (cold && isEarlyCall(command)) {
            beforeInColdRun(command, first);
        }
        if (first && isFollowed(command) && Looks.tryToBegin()) {
            try {
                CHANGES.addAll(Looks.look());
            } finally {
                Looks.end();
            }
        }
        if (cold && isEarlyCall(command)) {
            SpareLooks.beforeCall(command, command < mainCommands);
        }
        if (cold) {
            CallsSinceLook.begins(command);
        }
        begun[command] = Math.min(begun[command] + 1, EARLY_CALLS);
        CommandOperands.given(command);
    }

    public static void after(int command) {
        CommandOperands.ended(command);
        if (counts[command]++ == 0 && looksLeft[command] > 0 && isFollowed(command)) {
            CallsSinceLook.endsUncounted(command);
            lookAfter(command);
        } else if (cold) {
            CallsSinceLook.ends(command);
            if (maySet[command]) {
                lookAfterSetting(command);
            }
        }
    }

    /** A method of the main code that makes such calls returns, perhaps to a framework. */
    public static void returns() {
        if (cold) {
            SpareLooks.beforeReturn();
        }
    }

    /** Until the next {@link #take}, only those changes count that outlive the application. */
    public static void applicationRestarts() {
        take(true);
        LibraryState.nextRun();

        restarted = true;
    }

    /** With {@code look}, it also finds what has changed other than by a command. */
    public static LibraryEffects take(boolean look) {
        Looks.begin();
        try {
            boolean called = !BY_COMMAND.isEmpty() || !UNSEEN.isEmpty() || CallsSinceLook.any();
            if ((look || called) && Looks.onTestThread()) {
                CHANGES.addAll(Looks.look());
            }
            CHANGES.addAll(Looks.takeFoundInBetween());
            LibraryState.settle();
            return takeChanges();
        } finally {
            Looks.end();
        }
    }

    private static LibraryEffects takeChanges() {
        Transactions.Use database = Transactions.take();
        if (database == Transactions.Use.READ) {
            CHANGES.removeIf(LibraryChange::isInDriver);
            BY_COMMAND.values().forEach(changes -> changes.removeIf(LibraryChange::isInDriver));
        }
        if (restarted) {
            CHANGES.removeIf(change -> !change.outlivesApplication());
            BY_COMMAND
                    .values()
                    .forEach(changes -> changes.removeIf(change -> !change.outlivesApplication()));
            UNSEEN.clear();
        }
        LibraryEffects taken =
                new LibraryEffects(
                        CHANGES,
                        BY_COMMAND,
                        UNSEEN,
                        database == Transactions.Use.WRITTEN && !restarted);
        taken.given = pairs();
        taken.outsideInitialisers =
                OUTSIDE_INITIALISERS.stream().mapToInt(Integer::intValue).toArray();
        taken.working = new HashSet<>(WORKING);
        SettingCalls.addTo(taken, database);
        restarted = false;
        Arrays.fill(counts, 0);
        Arrays.fill(begun, 0);
        CHANGES.clear();
        contentsTaken = 0;
        BY_COMMAND.clear();
        UNSEEN.clear();
        WORKING.clear();
        OUTSIDE_INITIALISERS.clear();
        HandedObjects.forget();
        LibraryState.endSpan();
        return taken;
    }

    /** By field, a hash of what has been stored since this was last asked, and is still there. */
    public static Map<String, Integer> takeContents() {
        Looks.begin();
        try {
            if (Looks.onTestThread()) {
                CHANGES.addAll(Looks.look());
            }
            List<LibraryChange> since =
                    new ArrayList<>(CHANGES.subList(contentsTaken, CHANGES.size()));
            contentsTaken = CHANGES.size();
            if (Transactions.onlyRead()) {
                since.removeIf(LibraryChange::isInDriver);
            }
            return LibraryEffects.contentsOf(since);
        } finally {
            Looks.end();
        }
    }

    public static int hashOfGiven() {
        return Arrays.hashCode(counts);
    }

    /**
     * The main code's commands are, and one that only a mutant makes a test give. On another thread
     * that may be chance, as in a loop that polls.
     */
    private static boolean isFollowed(int command) {
        return !SettingCalls.isQuery(command)
                && (command < mainCommands || (Switch.on != Switch.OFF && Looks.onTestThread()));
    }

    private static void beforeInColdRun(int call, boolean first) {
        if (counts[call] == 0 && !SettingCalls.isQuery(call) && !Statics.initialising()) {
            OUTSIDE_INITIALISERS.add(call);
        }
        boolean wanted =
                SettingCalls.hasNewOperands(call) || (first && SettingCalls.deservesLook(call));
        maySet[call] = wanted && !(first && isFollowed(call));
        if (maySet[call] && Looks.tryToBegin()) {
            try {
                Looks.lookInBetween();
            } finally {
                Looks.end();
            }
        }
    }

    private static void lookAfterSetting(int call) {
        maySet[call] = false;
        if (Looks.tryToBegin()) {
            try {
                List<LibraryChange> found = Looks.lookInBetween();
                SettingCalls.gotLooks(call, found);
                if (found.isEmpty() && looksLeft[call] > 0 && !isFollowed(call)) {
                    looksLeft[call]--;
                }
            } finally {
                Looks.end();
            }
        }
    }

    private static void lookAfter(int command) {
        if (!Looks.tryToBegin()) {
            UNSEEN.add(command);
            return;
        }
        try {
            if (!Looks.lastWasOnThisThread()) {
                // That look may have found what this command did.
                UNSEEN.add(command);
                return;
            }
            List<LibraryChange> found = Looks.look();
            CHANGES.addAll(found);
            List<String> usual = usualFields.getOrDefault(command, Collections.emptyList());
            if (!usual.isEmpty() && Looks.othersMayRun()) {
                // A server's threads change this and that at any time.
                found.removeIf(change -> !usual.contains(change.field()));
            }
            found.forEach(change -> change.byCommand = true);
            if (!found.isEmpty()) {
                BY_COMMAND.put(command, found);
                WORKING.add(command);
            } else if (Probes.recording) {
                looksLeft[command]--;
            }
        } finally {
            Looks.end();
        }
    }

    private static int[] pairs() {
        IntStream.Builder pairs = IntStream.builder();
        for (int command = 0; command < counts.length; command++) {
            if (counts[command] != 0) {
                pairs.add(command).add(counts[command]);
            }
        }
        return pairs.build().toArray();
    }
}
