package dev.mutastic.worker.agent;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the looks at the libraries have found since the last {@link LibraryCommands#take}. */
public final class LibraryEffects {
    /**
     * Among the fields in {@link #setting}: the call may have initialised a class, or undone
     * another's work.
     */
    public static final String NO_FIELD = "";

    /** Pairs of a command and how often it was given. */
    public int[] given = new int[0];

    /** In the cold run, those made for their effect, and not as a class was initialised. */
    public int[] outsideInitialisers = new int[0];

    /** The commands that changed anything, also in an application that has since ended. */
    public Set<Integer> working = new HashSet<>();

    /** The {@link SettingCalls} that have left something, each with its fields. */
    public final Map<Integer, List<String>> setting = new HashMap<>();

    /** The fields of {@link CallsSinceLook#UNEXPLAINED}. */
    public List<String> setByNoCall = new ArrayList<>();

    /**
     * The commands that changed anything, if only for a while, each with its fields if they are
     * known.
     */
    public final Map<Integer, List<String>> touching = new HashMap<>();

    /** Those whose change has lasted. */
    public final int[] writing;

    /** The fields that those changed, for whoever wonders why. */
    public final List<String> written;

    public final int[] storing;

    /** The fields in which those stored something, outside a database. */
    public final List<String> storedBesideDatabase;

    // These are of all changes, whatever caused them.
    public final boolean changed;
    public final boolean keptProjectObject;

    /** Those that changed in objects of the project's, as {@code Class.field}. */
    public final List<String> beanFields;

    public final List<String> storedIn;
    public final List<String> libraryFields;

    /** See {@link LibraryCommands#takeContents}. */
    public final Map<String, Integer> contents;

    /** Whether anything was committed to a database in this JVM. */
    public final boolean committed;

    /** Whether what was stored is the project's data, rather than a library's own affairs. */
    public final boolean storedData;

    /** Any change may be the doing of one of the {@code unseen} commands. */
    LibraryEffects(
            List<LibraryChange> changes,
            Map<Integer, List<LibraryChange>> byCommand,
            Set<Integer> unseen,
            boolean committed) {
        List<LibraryChange> lasting = lasting(changes.stream());
        List<LibraryChange> commanded = lasting(byCommand.values().stream().flatMap(List::stream));
        Predicate<LibraryChange> stores = change -> change.storedIn() != null;
        this.committed = committed;
        changed = !lasting.isEmpty();

        byCommand.forEach((command, found) -> touching.put(command, fields(found, any -> true)));
        touching.values().removeIf(List::isEmpty);
        Set<Integer> suspects = changed ? unseen : new HashSet<>();
        suspects.forEach(command -> touching.put(command, new ArrayList<>()));
        writing = numbers(Stream.concat(commands(byCommand, any -> true), suspects.stream()));
        written = fields(commanded, any -> true);
        storing = numbers(commands(byCommand, stores));
        storedBesideDatabase = fields(commanded, stores.and(change -> !change.isInDriver()));

        keptProjectObject = Probes.recording && LibraryState.holdsNewProjectObject(lasting);
        beanFields = fields(lasting, LibraryChange::isInProjectObject);
        storedIn = fields(lasting, stores);
        libraryFields = fields(lasting, LibraryChange::movesObject);
        contents = contentsOf(lasting);
        storedData =
                storing.length > 0
                        || lasting.stream()
                                .filter(stores)
                                .anyMatch(
                                        change ->
                                                change.isInProjectObject()
                                                        || (committed && change.isInDriver()));
    }

    static Map<String, Integer> contentsOf(List<LibraryChange> changes) {
        Map<String, Integer> contents = new HashMap<>();
        lasting(changes.stream()).forEach(change -> change.addContentsTo(contents));
        return contents;
    }

    private static List<LibraryChange> lasting(Stream<LibraryChange> changes) {
        return changes.filter(LibraryChange::lasts).collect(Collectors.toList());
    }

    private static List<String> fields(List<LibraryChange> changes, Predicate<LibraryChange> by) {
        return changes.stream()
                .filter(by)
                .map(LibraryChange::field)
                .distinct()
                .collect(Collectors.toList());
    }

    private static Stream<Integer> commands(
            Map<Integer, List<LibraryChange>> byCommand, Predicate<LibraryChange> by) {
        return byCommand.entrySet().stream()
                .filter(entry -> entry.getValue().stream().anyMatch(by.and(LibraryChange::lasts)))
                .map(Map.Entry::getKey);
    }

    private static int[] numbers(Stream<Integer> commands) {
        return commands.mapToInt(Integer::intValue).toArray();
    }
}
