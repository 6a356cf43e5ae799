package dev.mutastic.core.engine.coverage;

import dev.mutastic.worker.agent.LibraryEffects;
import dev.mutastic.worker.protocol.RecordedSpan;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a test, or a set-up, did to the state of the JDK and the dependencies. */
final class LibraryFootprint {
    /** How often the project gave each command. */
    final Map<Integer, Integer> commands = new HashMap<>();

    /** The commands that were seen to leave something. */
    private final Set<Integer> writers = new HashSet<>();

    /** Those, and the ones whose change was undone before the end, with their fields if known. */
    final Map<Integer, List<String>> touchers = new HashMap<>();

    /** The fields behind which it stored something: in every rerun, once it has had any. */
    final Set<String> stored = new TreeSet<>();

    /** Those that it changed in objects of the project's. */
    final Set<String> beanFields = new HashSet<>();

    /** Those of libraries that it changed. */
    final Set<String> fields = new HashSet<>();

    /** Those that a rerun changed. */
    final Set<String> warmFields = new HashSet<>();

    volatile StoredContents contents = StoredContents.NONE;

    boolean calledOutward;
    boolean committed;

    /** The tests' own commands and the calls for a result that left something, with its fields. */
    private final Map<Integer, List<String>> settingCalls = new HashMap<>();

    private final Set<String> setByNoCall = new HashSet<>();
    private final Set<Integer> outsideInitialisers = new HashSet<>();

    private boolean changed;
    private boolean keptProjectObject;

    private boolean rerunsMainCode;
    private @Nullable Map<Integer, Integer> warmCommands;
    private int reruns;
    private boolean ranMainCode;
    private boolean storedData;
    private boolean storedNothingOnce;
    private boolean storedNoDataOnce;

    void add(RecordedSpan span) {
        Pairs.forEach(span.commands, (command, n) -> commands.merge(command, n, Integer::sum));
        Arrays.stream(span.writingCommands).forEach(writers::add);
        span.touchingCommands.forEach(
                (command, changed) -> touchers.merge(command, changed, LibraryFootprint::both));
        span.settingCalls.forEach(
                (call, changed) -> settingCalls.merge(call, changed, LibraryFootprint::both));
        setByNoCall.addAll(span.setByNoCall);
        Arrays.stream(span.commandsOutsideInitialisers).forEach(outsideInitialisers::add);
        stored.addAll(span.storedInLibraries);
        contents = contents.plus(span.storedContents);
        calledOutward |= span.calledOutward;
        committed |= span.committed;
        ranMainCode |= span.hits.length > 0;
        storedData |= span.storedData;
        changed |= span.changedLibraries;
        keptProjectObject |= span.keptProjectObject;
        beanFields.addAll(span.beanFields);
        fields.addAll(span.libraryFields);
    }

    /** The commands and other calls by which it left something. */
    Stream<Integer> writers() {
        return Stream.concat(writers.stream(), settingCalls.keySet().stream());
    }

    /** Whether it left more than a later test would make for itself, by using the same classes. */
    boolean leftSetting() {
        return !writers.isEmpty()
                || !setByNoCall.isEmpty()
                || settingCalls.values().stream()
                        .flatMap(List::stream)
                        .anyMatch(field -> !field.equals(LibraryEffects.NO_FIELD));
    }

    boolean isSettingCall(int call) {
        return settingCalls.containsKey(call);
    }

    /**
     * Whether a rerun leaves out a command that left something, as {@code if (wanted &&
     * !registered()) register();} does. No rerun shows whether it is still wanted.
     */
    boolean skipsWhatIsDone() {
        Map<Integer, Integer> warm = warmCommands;
        return warm != null
                && rerunsMainCode
                && writers()
                        .filter(outsideInitialisers::contains)
                        .filter(commands::containsKey)
                        .anyMatch(command -> !warm.containsKey(command));
    }

    /** Whether it left a setting in a way that shows no operands to compare. */
    boolean setsByNoCall() {
        return ranMainCode && !setByNoCall.isEmpty();
    }

    /** Empty stands for any field. */
    static List<String> both(List<String> some, List<String> others) {
        return some.isEmpty() || others.isEmpty()
                ? List.of()
                : Stream.concat(some.stream(), others.stream()).distinct().toList();
    }

    void ranAgainAs(LibraryFootprint warm) {
        // Other threads change this and that at any time, but a store is in the same place each
        // time.
        if (reruns++ == 0) {
            stored.clear();
            stored.addAll(warm.stored);
            contents = warm.contents;
        } else {
            stored.retainAll(warm.stored);
            contents = contents.alsoIn(warm.contents.hashes());
        }
        // What a call stores at every run is compared by its contents.
        settingCalls.values().removeIf(warm.fields::containsAll);
        settingCalls.keySet().removeAll(warm.settingCalls.keySet());
        setByNoCall.removeAll(warm.fields);
        warmCommands = warm.commands;
        warmFields.addAll(warm.fields);
        rerunsMainCode |= warm.ranMainCode;
        changed |= !warm.stored.isEmpty();
        // What happens with no main code running is the same under every mutant.
        storedNothingOnce |= stored.isEmpty() || !(warm.ranMainCode || warm.storedData);
        storedNoDataOnce |= !warm.storedData;
    }

    /** For a set-up of the whole suite, whose changes are the JVM warming up. */
    void forgetChanges() {
        changed = false;
    }

    boolean changed() {
        return changed;
    }

    boolean keptProjectData() {
        return keptProjectObject || storedData;
    }

    boolean keptProjectObject() {
        return keptProjectObject;
    }

    /** Whether it changed a bean, by code that a later run repeats and finds nothing left to do. */
    boolean setsProjectObject() {
        return !beanFields.isEmpty() && rerunsMainCode;
    }

    /** Whether it takes this rerun, counted from 1, to tell a store from a cache. */
    boolean needsRun(int rerun) {
        return changesEachTime() && reruns < rerun;
    }

    /** True too while no rerun has shown otherwise. */
    boolean changesEachTime() {
        return changed && !storedNothingOnce;
    }

    boolean storesEachTime() {
        return changesEachTime() && !storedNoDataOnce;
    }

    /** How often a run with no mutant in is sure to give the command. */
    int least(int command, Freshness freshness) {
        int cold = commands.getOrDefault(command, 0);
        return freshness == Freshness.WARM && warmCommands != null
                ? Math.min(cold, warmCommands.getOrDefault(command, 0))
                : cold;
    }
}
