package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.files.StandInFiles;
import dev.mutastic.core.engine.instrument.PlainClasses;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.worker.protocol.RecordedSpan;
import dev.mutastic.worker.protocol.UniqueIds;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the tests that look at the code in a class file. Most readers, such as a component scan,
 * only want its declarations, and cannot see a mutant. To tell the two apart, the reading tests run
 * once more on files whose code cannot be decoded.
 */
final class CodeReaders {
    /**
     * What one test class read, or one engine for all of its classes.
     *
     * @param repeat the tests that it takes to see that again
     */
    private record Reading(List<TestUnit> users, List<TestUnit> repeat) {}

    private final TestTree tree;
    private final TestUnits tests;
    private final PlainRuns runs;
    private final Map<Reading, Set<String>> classes = new HashMap<>();

    private final Map<Path, CompiledClass> owners = new HashMap<>();

    private CodeReaders(TestTree tree, TestUnits tests, PlainRuns runs) {
        this.tree = tree;
        this.tests = tests;
        this.runs = runs;
    }

    /** By the binary name of the class whose code they read. */
    static Map<String, List<TestUnit>> find(TestTree tree, TestUnits tests, PlainRuns runs) {
        return new CodeReaders(tree, tests, runs).find();
    }

    private Map<String, List<TestUnit>> find() {
        boolean moved = false;
        for (TestTree.Node node : tree.nodes()) {
            for (RecordedSpan span : node.spans) {
                List<String> inJars = span.readArchives.stream().flatMap(this::classesIn).toList();
                if (!span.readClasses.isEmpty() || !inJars.isEmpty()) {
                    Set<String> read =
                            classes.computeIfAbsent(readingIn(node), unused -> new HashSet<>());
                    read.addAll(span.readClasses);
                    read.addAll(inJars);
                    moved |= span.ranProcess || !inJars.isEmpty();
                }
            }
        }
        if (moved) {
            tryUnchangedStandIns();
        }
        Set<TestUnit> minding = classes.isEmpty() ? Set.of() : testsThatMindTheCode();
        Map<String, List<TestUnit>> readers = new HashMap<>();
        List<TestUnit> idle = minding.isEmpty() ? List.of() : runningNoMainCode();
        classes.forEach(
                (reading, names) -> {
                    if (reading.repeat.stream().anyMatch(minding::contains)) {
                        List<TestUnit> units = both(reading.users, idle);
                        names.forEach(name -> readers.merge(name, units, this::both));
                    }
                });
        return readers;
    }

    private Stream<String> classesIn(String jar) {
        return runs.workers().copies().heldBy(Path.of(jar), owners().keySet()).stream()
                .map(file -> Objects.requireNonNull(owners().get(file)).name());
    }

    private Map<Path, CompiledClass> owners() {
        if (owners.isEmpty()) {
            owners.putAll(new PlainClasses(runs.instrumenter()).byFile());
        }
        return owners;
    }

    /** A rewritten jar, or another path in a command, must not fail a test by itself. */
    private void tryUnchangedStandIns() {
        Map<Path, byte[]> same = new HashMap<>();
        owners().forEach((file, owner) -> same.put(file, owner.bytes()));
        List<TestUnit> units = tests.withHistory(repeating());
        StandInFiles files = StandInFiles.of(same, false).findingCopies();
        runs.workers()
                .copies()
                .untilHarmless(() -> runs.run(units, files), seen -> seen.failed().size());
    }

    private List<TestUnit> repeating() {
        return tests.inOrder(classes.keySet().stream().flatMap(each -> each.repeat.stream()));
    }

    /** A test class may keep what its first test has read for the others. */
    private Reading readingIn(TestTree.Node node) {
        if (node.parent == null) {
            return new Reading(node.units, node.units.subList(0, 1));
        }
        List<TestUnit> units = tests.withId(UniqueIds.topLevel(node.found.id));
        return new Reading(units, units);
    }

    private Set<TestUnit> testsThatMindTheCode() {
        Set<String> read =
                classes.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
        Map<Path, byte[]> undecodable = new PlainClasses(runs.instrumenter()).undecodable(read);
        if (undecodable.isEmpty()) {
            return Set.of();
        }
        StandInFiles files = new StandInFiles(undecodable, false, false, 0);
        List<TestUnit> units = repeating();
        PlainRuns.Seen seen = runs.runToWarmUp(units, files);
        Set<TestUnit> minding = decoders(seen);
        Set<TestUnit> failed = new HashSet<>(seen.failed());
        // Such a test may compare the bytes, or may only have lacked the rest of its suite.
        if (units.size() < tests.all().size() && !isExplained(failed, minding)) {
            PlainRuns.Seen inSuite = runs.run(tests.all(), files);
            minding.addAll(decoders(inSuite));
            failed.retainAll(inSuite.failed());
        }
        minding.addAll(failed);
        return minding;
    }

    private boolean isExplained(Set<TestUnit> failed, Set<TestUnit> decoders) {
        return classes.keySet().stream()
                .map(Reading::repeat)
                .filter(units -> units.stream().anyMatch(failed::contains))
                .allMatch(units -> units.stream().anyMatch(decoders::contains));
    }

    private static Set<TestUnit> decoders(PlainRuns.Seen seen) {
        Set<TestUnit> units = new HashSet<>();
        seen.spans()
                .forEach(
                        (unit, spans) -> {
                            if (spans.stream().anyMatch(span -> span.decodedStandIn)) {
                                units.add(unit);
                            }
                        });
        return units;
    }

    /** A library may keep what it has read for the rules of other classes, which run no code. */
    private List<TestUnit> runningNoMainCode() {
        Set<TestUnit> running =
                tree.nodes().stream()
                        .filter(node -> node.parent != null)
                        .filter(node -> node.spans.stream().anyMatch(span -> span.hits.length > 0))
                        .flatMap(node -> node.units.stream())
                        .collect(Collectors.toSet());
        return tests.all().stream()
                .filter(unit -> !running.contains(unit) && !unit.sharesObjects())
                .toList();
    }

    private List<TestUnit> both(List<TestUnit> some, List<TestUnit> others) {
        return tests.inOrder(Stream.concat(some.stream(), others.stream()));
    }
}
