package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.coverage.SharedState.Links;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.UniqueIds;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The tests of one suite, whatever the mutant. Thread-safe. */
public final class TestUnits {
    private final TestTree tree;
    private final SharedState state;
    private final List<String> failingOnProbes;
    private final LibraryWrites libraries;
    private final Set<String> leftOut = ConcurrentHashMap.newKeySet();

    TestUnits(TestTree tree) {
        this.tree = tree;
        this.failingOnProbes = tree.failingOnProbes();
        this.state = new SharedState(tree.units(), tree.holders());
        this.libraries = new LibraryWrites(tree.units());
    }

    /** From a recorded run in which every test passed, and a way to run some of them again. */
    public static TestUnits of(
            Result recorded, Path project, Function<List<TestUnit>, Result> rerun) {
        TestTree tree = new TestTree(recorded, Set.of(), project);
        new SecondPass(tree, rerun).findWhatIsStored();
        return new TestUnits(tree);
    }

    /** In Surefire's order. */
    public List<TestUnit> all() {
        return tree.units();
    }

    public SharedState state() {
        return state;
    }

    public LibraryWrites libraries() {
        return libraries;
    }

    /** Whether a JVM in which they have run holds more than the suite leaves. */
    public boolean storeAgain() {
        return all().stream().anyMatch(TestUnit::storesAgain);
    }

    /** The units that a test or container is part of, or holds. */
    public List<TestUnit> withId(String id) {
        return tree.find(id).map(node -> node.units).orElse(List.of());
    }

    /** Each once, in Surefire's order. */
    public List<TestUnit> inOrder(Stream<TestUnit> units) {
        BitSet indexes = new BitSet();
        units.forEach(unit -> indexes.set(unit.index()));
        return indexes.stream().mapToObj(all()::get).toList();
    }

    /**
     * These units, those that set a library for them and, those that are linked to them by state
     * that tests change.
     */
    public List<TestUnit> withHistory(List<TestUnit> units) {
        return withHistory(units, Links.ALL);
    }

    public List<TestUnit> withHistory(List<TestUnit> units, Links links) {
        Stream<TestUnit> sharing = state.linkedTo(units, links);
        Stream<TestUnit> storing =
                units.stream().anyMatch(TestUnit::stores)
                        ? libraries.storing().stream()
                        : Stream.empty();
        // A trial without holders runs on a warm JVM, where the setters have run.
        List<TestUnit> setters = links == Links.ALL ? libraries.settersBefore(units) : List.of();
        List<TestUnit> more =
                inOrder(
                        Stream.concat(
                                units.stream(),
                                Stream.of(sharing, storing, setters.stream())
                                        .flatMap(each -> each)));
        return more.size() <= units.size() ? units : withHistory(more, links);
    }

    /**
     * These units with their history, and all that may find their work in a shared object or a
     * library.
     */
    public List<TestUnit> withFollowers(List<TestUnit> units, Links links) {
        boolean inLibrary = units.stream().anyMatch(TestUnit::leavesInLibrary);
        List<TestUnit> more =
                withHistory(
                        inOrder(
                                Stream.concat(
                                        units.stream()
                                                .map(TestUnit::sharers)
                                                .distinct()
                                                .flatMap(List::stream),
                                        inLibrary ? libraries.callers().stream() : Stream.empty())),
                        links);
        return more.size() <= units.size() ? units : withFollowers(more, links);
    }

    /** From now on, the test's failures mean nothing. */
    public void leaveOut(String id) {
        leftOut.add(id);
    }

    /** The id itself or, for a test that appeared while running, that of the one that made it. */
    public String discovered(String id) {
        return tree.find(id).map(node -> node.found.id).orElse(id);
    }

    public List<String> leftOut() {
        return List.copyOf(leftOut);
    }

    /** Those, and the tests whose failures mean nothing on instrumented classes. */
    public List<String> leftOutUnlessPlain() {
        return Stream.concat(leftOut.stream(), failingOnProbes.stream()).toList();
    }

    public boolean isLeftOut(String id) {
        return !leftOut.isEmpty() && UniqueIds.isUnder(id, leftOut);
    }
}
