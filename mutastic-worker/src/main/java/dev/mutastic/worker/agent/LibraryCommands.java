package dev.mutastic.worker.agent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Counts the commands that the code under test gives to libraries: calls that are made for their
 * effect. A look at {@link LibraryState} before and after shows which of them leave something.
 */
public class LibraryCommands {
    /** A command that has changed nothing in so many tests is taken to change nothing. */
    private static final byte LOOKS = 2;

    private static final List<LibraryChange> CHANGES = new ArrayList<>();
    private static final Map<Integer, List<LibraryChange>> BY_COMMAND = new TreeMap<>();

    /** Those that no look could follow by itself. Any change may be theirs. */
    private static final Set<Integer> UNSEEN = ConcurrentHashMap.newKeySet();

    private static int[] counts = new int[0];
    private static byte[] looksLeft = new byte[0];
    private static int[] queries = new int[0];
    private static Map<Integer, List<String>> usualFields = Collections.emptyMap();
    private static boolean restarted;
    private static int contentsTaken;

    private LibraryCommands() {}

    /** What has happened since the last {@link #take}. */
    public static final class Taken {
        /** Pairs of a command and how often it was given. */
        public final int[] given = pairs();

        /**
         * The commands that changed anything, if only for a while, each with its fields if they are
         * known.
         */
        public final Map<Integer, List<String>> touching = touchedFields();

        /** Those whose change has lasted. */
        public final int[] writing = withUnseen(commands(LibraryChange::lasts));

        /** The fields that those changed, for whoever wonders why. */
        public final List<String> written = fields(byCommands());

        public final int[] storing =
                commands(change -> change.lasts() && change.storedIn() != null);

        /** The fields in which those stored something, outside a database. */
        public final List<String> storedBesideDatabase =
                fields(
                        byCommands()
                                .filter(
                                        change ->
                                                change.storedIn() != null && !change.isInDriver()));

        /** The calls for a result whose argument has been stored. */
        public final int[] handing =
                CHANGES.stream()
                        .filter(LibraryChange::lasts)
                        .flatMap(change -> change.handedBy.stream())
                        .mapToInt(Integer::intValue)
                        .distinct()
                        .toArray();

        // These are of all changes, whatever caused them.
        public final boolean changed = CHANGES.stream().anyMatch(LibraryChange::lasts);

        public final boolean keptProjectObject =
                CHANGES.stream().anyMatch(change -> change.keptProjectObject() && change.lasts())
                        && LibraryState.stillHoldsNewProjectObject();

        /** Those that changed in objects of the project's, as {@code Class.field}. */
        public final List<String> beanFields =
                fields(CHANGES.stream().filter(LibraryChange::isInProjectObject));

        public final List<String> storedIn =
                fields(CHANGES.stream().filter(change -> change.storedIn() != null));

        public final List<String> libraryFields =
                fields(CHANGES.stream().filter(LibraryChange::movesObject));

        /** See {@link #takeContents}. */
        public final Map<String, Integer> contents = contentsOf(CHANGES);

        /** Whether anything was committed to a database in this JVM. */
        public final boolean committed;

        /** Whether what was stored is the project's data, rather than a library's own affairs. */
        public final boolean storedData;

        Taken(boolean committed) {
            this.committed = committed;
            this.storedData =
                    storing.length > 0
                            || CHANGES.stream()
                                    .filter(change -> change.lasts() && change.storedIn() != null)
                                    .anyMatch(
                                            change ->
                                                    change.isInProjectObject()
                                                            || (committed && change.isInDriver()));
        }
    }

    /** {@code forResult} are those that may be mere questions. */
    public static void start(int commands, int[] forResult) {
        queries = forResult;
        counts = new int[commands];
        looksLeft = new byte[commands];
        Looks.testsRunHere();
    }

    /** Looks at each command anew, apart from the harmless. A call for a result has to be named. */
    public static void watch(int[] harmless, Map<Integer, List<String>> named) {
        usualFields = named;
        Arrays.fill(looksLeft, LOOKS);
        Arrays.stream(queries).forEach(command -> looksLeft[command] = 0);
        named.keySet().forEach(command -> looksLeft[command] = LOOKS);
        Arrays.stream(harmless).forEach(command -> looksLeft[command] = 0);
    }

    static int timesGiven(int command) {
        return counts[command];
    }

    public static void before(int command) {
        if (counts[command] == 0 && looksLeft[command] > 0 && Looks.tryToBegin()) {
            try {
                CHANGES.addAll(Looks.look());
            } finally {
                Looks.end();
            }
        }
    }

    public static void after(int command) {
        if (counts[command]++ == 0 && looksLeft[command] > 0) {
            lookAfter(command);
        }
    }

    /** Until the next {@link #take}, only those changes count that outlive the application. */
    public static void applicationRestarts() {
        take(true);
        LibraryState.nextRun();

        restarted = true;
    }

    /** With {@code look}, it also finds what has changed other than by a command. */
    public static Taken take(boolean look) {
        Looks.begin();
        try {
            if ((look || !BY_COMMAND.isEmpty() || !UNSEEN.isEmpty()) && Looks.onTestThread()) {
                CHANGES.addAll(Looks.look());
            }
            return takeChanges();
        } finally {
            Looks.end();
        }
    }

    private static Taken takeChanges() {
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
        Taken taken = new Taken(database == Transactions.Use.WRITTEN && !restarted);
        restarted = false;
        Arrays.fill(counts, 0);
        CHANGES.clear();
        contentsTaken = 0;
        BY_COMMAND.clear();
        UNSEEN.clear();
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
            return contentsOf(since);
        } finally {
            Looks.end();
        }
    }

    private static Map<String, Integer> contentsOf(List<LibraryChange> changes) {
        Map<String, Integer> contents = new HashMap<>();
        changes.stream()
                .filter(LibraryChange::lasts)
                .forEach(change -> change.addContentsTo(contents));
        return contents;
    }

    public static int hashOfGiven() {
        return Arrays.hashCode(counts);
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
            } else if (Probes.recording) {
                looksLeft[command]--;
            }
        } finally {
            Looks.end();
        }
    }

    private static Map<Integer, List<String>> touchedFields() {
        Map<Integer, List<String>> fields = new HashMap<>();
        BY_COMMAND.forEach(
                (command, changes) -> {
                    if (!changes.isEmpty()) {
                        fields.put(
                                command,
                                changes.stream()
                                        .map(LibraryChange::field)
                                        .distinct()
                                        .collect(Collectors.toList()));
                    }
                });
        Arrays.stream(withUnseen(new int[0]))
                .forEach(command -> fields.put(command, new ArrayList<>()));
        return fields;
    }

    private static Stream<LibraryChange> byCommands() {
        return BY_COMMAND.values().stream().flatMap(List::stream);
    }

    /** Of those that have lasted. */
    private static List<String> fields(Stream<LibraryChange> changes) {
        return changes.filter(LibraryChange::lasts)
                .map(LibraryChange::field)
                .distinct()
                .collect(Collectors.toList());
    }

    private static int[] commands(Predicate<LibraryChange> by) {
        return BY_COMMAND.entrySet().stream()
                .filter(entry -> entry.getValue().stream().anyMatch(by))
                .mapToInt(Map.Entry::getKey)
                .toArray();
    }

    private static int[] withUnseen(int[] commands) {
        return CHANGES.stream().anyMatch(LibraryChange::lasts)
                ? IntStream.concat(
                                Arrays.stream(commands),
                                UNSEEN.stream().mapToInt(Integer::intValue))
                        .toArray()
                : commands;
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
