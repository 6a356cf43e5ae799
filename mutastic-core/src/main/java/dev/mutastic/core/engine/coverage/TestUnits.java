package dev.mutastic.core.engine.coverage;

import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.UniqueIds;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The tests of one suite, whatever the mutant. Thread-safe. */
public final class TestUnits {
    private final TestTree tree;
    private final SharedState state;
    private final Set<String> leftOut = ConcurrentHashMap.newKeySet();

    TestUnits(TestTree tree) {
        this.tree = tree;
        this.state = new SharedState(tree.units());
    }

    /** From a recorded run in which every test passed. */
    public static TestUnits of(Result recorded, Path project) {
        return new TestUnits(new TestTree(recorded, Set.of(), project));
    }

    /** In Surefire's order. */
    public List<TestUnit> all() {
        return tree.units();
    }

    public SharedState state() {
        return state;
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

    /** These units and, if they use state that tests change, all that do. */
    public List<TestUnit> withHistory(List<TestUnit> units) {
        return units.stream().anyMatch(state::isInvolved)
                ? inOrder(Stream.concat(units.stream(), state.involved().stream()))
                : units;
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

    public boolean isLeftOut(String id) {
        return !leftOut.isEmpty() && UniqueIds.isUnder(id, leftOut);
    }
}
