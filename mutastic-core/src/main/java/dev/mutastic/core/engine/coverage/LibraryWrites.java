package dev.mutastic.core.engine.coverage;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the unmutated tests leave in the JDK and the dependencies, which new classes do not undo.
 * Some tests store something at every run, as in a database. Others leave something once, as when
 * they set a logger's level, and a later run finds it there whether it sets it or not.
 */
public final class LibraryWrites {
    private final List<TestUnit> units;
    private final Set<Integer> writers;
    private final Set<String> poolFields = new HashSet<>();
    private final Set<String> libraryFields = new HashSet<>();
    private final Set<String> beanFields = new HashSet<>();

    /** For a set-up that leaves something, only the first of its tests. */
    private final List<TestUnit> setters;

    LibraryWrites(List<TestUnit> units) {
        this.units = units;
        this.writers = writersOf(units);
        footprints(units).forEach(each -> beanFields.addAll(each.library.beanFields));
        footprints(units).forEach(each -> libraryFields.addAll(each.library.fields));
        footprints(units)
                .filter(each -> !each.library.changesEachTime())
                .forEach(each -> poolFields.addAll(each.library.warmFields));
        Set<Footprint> seen = new HashSet<>();
        this.setters =
                units.stream()
                        .filter(unit -> !unit.stores())
                        .filter(
                                unit ->
                                        seen.addAll(
                                                unit.footprints()
                                                        .filter(each -> each.library.leftSetting())
                                                        .toList()))
                        .toList();
    }

    /** The tests that store something at every run, in Surefire's order. */
    public List<TestUnit> storing() {
        return units.stream().filter(TestUnit::stores).toList();
    }

    /** The tests that leave something once, up to the last of these that may read it. */
    public List<TestUnit> settersBefore(List<TestUnit> tests) {
        int last =
                setters.isEmpty()
                        ? -1
                        : tests.stream()
                                .filter(TestUnit::callsOutward)
                                .mapToInt(TestUnit::index)
                                .max()
                                .orElse(-1);
        return setters.stream().filter(unit -> unit.index() <= last).toList();
    }

    /** The tests that may read what a library holds. */
    public List<TestUnit> callers() {
        return units.stream().filter(TestUnit::callsOutward).toList();
    }

    /** The commands that the tests give, and that were never seen to change anything. */
    public int[] harmlessCommands() {
        Set<Integer> touchers = touchingCommands().keySet();
        return footprints(units)
                .flatMap(footprint -> footprint.library.commands.keySet().stream())
                .distinct()
                .filter(command -> !touchers.contains(command))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** The others, each with the fields that it changed, if those are known. */
    public Map<Integer, List<String>> touchingCommands() {
        return footprints(units)
                .flatMap(footprint -> footprint.library.touchers.entrySet().stream())
                .collect(
                        Collectors.toMap(
                                Map.Entry::getKey, Map.Entry::getValue, LibraryFootprint::both));
    }

    /** Whether these tests commit to a database with no mutant in. */
    public boolean commit(List<TestUnit> tests) {
        return tests.stream().anyMatch(unit -> unit.own.library.committed);
    }

    /** Whether some test changes each of these fields of a bean with no mutant in. */
    public boolean areUsualInBeans(List<String> fields) {
        return beanFields.containsAll(fields);
    }

    /** Whether these tests change those fields at every run, or all do, as in a pool or a cache. */
    public boolean areUsual(List<String> fields, List<TestUnit> tests) {
        Set<String> others = new HashSet<>(fields);
        others.removeAll(poolFields);
        footprints(tests).forEach(each -> others.removeAll(each.library.warmFields));
        return others.isEmpty();
    }

    /** Whether the unmutated tests fill these fields too, as they do a library's caches. */
    public boolean areFilledAnyway(List<String> fields) {
        return libraryFields.containsAll(fields);
    }

    /** The commands by which these tests left something. */
    public Set<Integer> writersOf(List<TestUnit> tests) {
        return footprints(tests)
                .flatMap(footprint -> footprint.library.writers())
                .collect(Collectors.toSet());
    }

    /**
     * Whether a run of these tests left out a command whose work an earlier run has done.
     *
     * @param given pairs of a command and how often it was given
     */
    public boolean skipsWrite(List<TestUnit> tests, Freshness freshness, int[] given) {
        if (writers.isEmpty()) {
            return false;
        }
        Map<Integer, Integer> counts = new HashMap<>();
        Pairs.forEach(given, counts::put);
        return writersOf(tests).stream()
                .anyMatch(
                        command ->
                                counts.getOrDefault(command, 0) < least(tests, command, freshness));
    }

    private static int least(List<TestUnit> tests, int command, Freshness freshness) {
        ToIntFunction<Footprint> times =
                each ->
                        Math.min(
                                each.library.least(command, freshness),
                                each.varies() ? 1 : Integer.MAX_VALUE);
        int all = footprints(tests).mapToInt(times).sum();
        int own = tests.stream().map(unit -> unit.own).mapToInt(times).sum();
        // A set-up's count includes the constructor of the first test, which may not be among
        // these.
        return footprints(tests).anyMatch(each -> each.library.isSettingCall(command))
                ? Math.max(own, all - own)
                : all;
    }

    private static Stream<Footprint> footprints(List<TestUnit> tests) {
        return tests.stream().flatMap(TestUnit::footprints).distinct();
    }
}
