package dev.mutastic.worker.agent;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * Finds out, in the cold run, which of the tests' own commands and of the calls for a result set
 * something in a library. Later runs take no look around them, and only note their operands.
 */
final class SettingCalls {

    private static final int MOST_OBJECTS_FOR_QUERIES = 50_000;

    private static final Map<Integer, List<LibraryChange>> BY_CALL = new HashMap<>();
    private static final Set<Integer> UNDOING = new HashSet<>();

    private static final Set<Integer> UNSEEN = ConcurrentHashMap.newKeySet();

    /** How many more objects the looks around calls for a result may go through. */
    private static long objectsLeft = 10_000_000;

    private SettingCalls() {}

    /** There are many of those, and in an application each look takes milliseconds. */
    static boolean canAffordQuery() {
        return objectsLeft > 0 && LibraryState.size() <= MOST_OBJECTS_FOR_QUERIES;
    }

    /** Any change may then be a command's doing. Any thread may call this. */
    static void couldNotLook(int call) {
        if (!LibraryCommands.isQuery(call)) {
            UNSEEN.add(call);
        }
    }

    static void found(int call, List<LibraryChange> changes) {
        objectsLeft -= LibraryCommands.isQuery(call) ? 2L * LibraryState.size() : 0;
        BY_CALL.put(call, changes);
        if (changes.stream().anyMatch(change -> change.storedIn() != null && !change.lasts())) {
            UNDOING.add(call);
        }
    }

    /** The calls that have left something since this was last asked, each with its fields. */
    static Map<Integer, List<String>> take(List<LibraryChange> all, boolean databaseOnlyRead) {
        UNSEEN.forEach(call -> BY_CALL.put(call, new ArrayList<>(all)));
        for (LibraryChange change : all) {
            change.byQueries.forEach(
                    call -> BY_CALL.computeIfAbsent(call, unused -> new ArrayList<>()).add(change));
        }
        Map<Integer, List<String>> fields = new HashMap<>();
        BY_CALL.forEach(
                (call, changes) ->
                        fields.put(
                                call,
                                changes.stream()
                                        .filter(LibraryChange::lasts)
                                        .map(LibraryChange::outermost)
                                        .filter(change -> !change.isBookkeeping())
                                        .filter(
                                                change ->
                                                        !(databaseOnlyRead && change.isInDriver()))
                                        .map(
                                                change ->
                                                        change.isOfNewClass()
                                                                ? LibraryEffects.NO_FIELD
                                                                : change.field())
                                        .distinct()
                                        .collect(Collectors.toList())));
        UNDOING.forEach(
                call ->
                        fields.computeIfAbsent(call, unused -> new ArrayList<>())
                                .add(LibraryEffects.NO_FIELD));
        fields.values().removeIf(List::isEmpty);
        BY_CALL.clear();
        UNDOING.clear();
        UNSEEN.clear();
        return fields;
    }
}
