package dev.mutastic.core.engine.coverage;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the unmutated tests leave for each other, in static fields, files, ports and the JVM's
 * settings.
 */
public final class SharedState {
    /** Which state counts as linking two tests. */
    public enum Links {
        ALL,
        /**
         * Not what lies behind a final field, which in a large suite is mostly pools and caches.
         */
        WITHOUT_HOLDERS
    }

    private final Map<TestUnit, Set<StateKey>> reads = new HashMap<>();
    private final Map<TestUnit, Set<StateKey>> changes = new HashMap<>();
    private final Map<TestUnit, Set<String>> resources = new HashMap<>();
    private final Set<StateKey> everInherited = new HashSet<>();
    private final Set<StateKey> fixtures = new HashSet<>();
    private final Set<StateKey> carried = new HashSet<>();
    private final Set<String> settings = new HashSet<>();
    private final Set<String> varyingSettings = ConcurrentHashMap.newKeySet();
    private final Map<StateKey, List<TestUnit>> users = new HashMap<>();
    private final Set<StateKey> holders;
    private final List<TestUnit> involved;

    SharedState(List<TestUnit> units, Set<StateKey> holders) {
        this.holders = holders;
        Set<StateKey> changedByTests = new HashSet<>();
        for (TestUnit unit : units) {
            changedByTests.addAll(unit.own.changed);
            changes.put(unit, union(unit, footprint -> footprint.changed));
            carried.addAll(changedBy(unit));
            unit.footprints().forEach(footprint -> settings.addAll(footprint.settings));
        }
        for (TestUnit unit : units) {
            Set<StateKey> inherited = new HashSet<>();
            Set<StateKey> prepared = new HashSet<>();
            unit.footprints()
                    .forEach(
                            footprint -> {
                                // What a set-up writes is there whenever the test runs, unless
                                // another test changes it.
                                footprint.inherited.stream()
                                        .filter(
                                                state ->
                                                        !prepared.contains(state)
                                                                || changedByTests.contains(state))
                                        .forEach(inherited::add);
                                prepared.addAll(footprint.written);
                            });
            unit.own.inherited.stream()
                    .filter(state -> !inherited.contains(state))
                    .forEach(fixtures::add);
            everInherited.addAll(inherited);
            inherited.retainAll(carried);
            reads.put(unit, inherited);
            resources.put(
                    unit,
                    Stream.concat(inherited.stream(), changedBy(unit).stream())
                            .filter(StateKey.Resource.class::isInstance)
                            .map(state -> ((StateKey.Resource) state).name())
                            .collect(Collectors.toCollection(HashSet::new)));
            resources(unit).addAll(union(unit, footprint -> footprint.engineFiles));
        }
        carried.retainAll(everInherited);
        involved = units.stream().filter(this::isInvolved).toList();
        involved.forEach(
                unit ->
                        sharedBy(unit)
                                .forEach(
                                        key ->
                                                users.computeIfAbsent(
                                                                key, unused -> new ArrayList<>())
                                                        .add(unit)));
    }

    /**
     * These tests, and all that are linked to them by a field or file that passes between tests.
     */
    Stream<TestUnit> linkedTo(List<TestUnit> units, Links links) {
        Set<TestUnit> linked = new HashSet<>(units);
        Set<StateKey> followed = new HashSet<>(links == Links.ALL ? Set.of() : holders);
        for (Deque<TestUnit> open = new ArrayDeque<>(units); !open.isEmpty(); ) {
            sharedBy(open.poll())
                    .filter(followed::add)
                    .flatMap(key -> users.getOrDefault(key, List.of()).stream())
                    .filter(linked::add)
                    .forEach(open::add);
        }
        return linked.stream();
    }

    private Stream<StateKey> sharedBy(TestUnit unit) {
        return Stream.concat(readBy(unit).stream(), changedBy(unit).stream())
                .filter(carried::contains)
                .distinct();
    }

    /** Whether the test starts from state that some test changes. */
    public boolean isReader(TestUnit unit) {
        return !readBy(unit).isEmpty();
    }

    /** Whether the test is a reader, or changes state that some test starts from. */
    public boolean isInvolved(TestUnit unit) {
        return isReader(unit) || !Collections.disjoint(changedBy(unit), carried);
    }

    public boolean isHolder(StateKey key) {
        return holders.contains(key);
    }

    public Set<StateKey> readBy(TestUnit unit) {
        return reads.getOrDefault(unit, Set.of());
    }

    public Set<StateKey> changedBy(TestUnit unit) {
        return changes.getOrDefault(unit, Set.of());
    }

    /** Whether the test assigns the field, or changes what it leads to. */
    public boolean writes(TestUnit unit, StateKey field) {
        return changedBy(unit).contains(field)
                || unit.footprints().anyMatch(footprint -> footprint.written.contains(field));
    }

    /** Whether any test would see what is left in this static field. */
    public boolean isInherited(int field) {
        return everInherited.contains(new StateKey.Field(field));
    }

    /** Whether tests read this static field as their set-up left it, and none changes it. */
    public boolean isFixture(int field) {
        return fixtures.contains(new StateKey.Field(field));
    }

    /**
     * Whether these units leave just such JVM-wide settings with no mutant in. Any later test may
     * read them.
     */
    public boolean isUsualEnvironment(
            List<TestUnit> units, Freshness freshness, List<String> left) {
        if (settings.isEmpty()) {
            return left.isEmpty();
        }
        Set<String> names = left.stream().map(SharedState::nameOf).collect(Collectors.toSet());
        return comparable(settings).containsAll(comparable(left))
                && units.stream()
                        .flatMap(TestUnit::footprints)
                        .flatMap(
                                footprint ->
                                        footprint.settings.stream()
                                                .map(SharedState::nameOf)
                                                .filter(
                                                        name ->
                                                                freshness != Freshness.WARM
                                                                        || !footprint
                                                                                .settingsMadeOnce
                                                                                .contains(name)))
                        .allMatch(names::contains);
    }

    /**
     * Learns from an unmutated run which settings differ each time, as a process id does.
     * Thread-safe.
     */
    public void sawUnmutated(List<String> left) {
        Set<String> names = settings.stream().map(SharedState::nameOf).collect(Collectors.toSet());
        left.stream()
                .filter(setting -> !settings.contains(setting))
                .map(SharedState::nameOf)
                .filter(names::contains)
                .forEach(varyingSettings::add);
    }

    /** Without the values that differ each time. */
    public Set<String> comparable(Collection<String> left) {
        return left.stream()
                .map(
                        setting ->
                                varyingSettings.contains(nameOf(setting))
                                        ? nameOf(setting)
                                        : setting)
                .collect(Collectors.toSet());
    }

    static String nameOf(String setting) {
        return setting.substring(0, setting.indexOf('='));
    }

    /**
     * The readers and writers, in Surefire's order. Running them repeats the history of the state.
     */
    public List<TestUnit> involved() {
        return involved;
    }

    /** The files, ports and servers that no other worker may use while the test runs. */
    public Set<String> resources(TestUnit unit) {
        return resources.getOrDefault(unit, Set.of());
    }

    /** The files and folders that this test makes at each run, which a first run would not find. */
    public Set<String> createdFiles(TestUnit unit) {
        return union(unit, footprint -> footprint.createdFiles);
    }

    private static <T> Set<T> union(TestUnit unit, Function<Footprint, Set<T>> part) {
        return unit.footprints()
                .flatMap(footprint -> part.apply(footprint).stream())
                .collect(Collectors.toSet());
    }
}
