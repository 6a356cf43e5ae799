package dev.mutastic.core.engine.coverage;

import dev.mutastic.worker.protocol.RecordedSpan;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.TestNode;
import dev.mutastic.worker.protocol.UniqueIds;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tests of one coverage run, grouped into units, with the spans that belong to each. */
final class TestTree {
    /** A test or container. */
    static final class Node {
        final TestNode found;
        final @Nullable Node parent;
        final List<Node> children = new ArrayList<>();
        final List<RecordedSpan> spans = new ArrayList<>();

        /** The units that are affected by what happens here. */
        final List<TestUnit> units = new ArrayList<>();

        int order = Integer.MAX_VALUE;

        /** That of the unit that it lies in, or of its own set-up. */
        Footprint footprint = new Footprint();

        Node(TestNode found, @Nullable Node parent) {
            this.found = found;
            this.parent = parent;
        }

        Stream<Node> leaves() {
            return children.isEmpty() ? Stream.of(this) : children.stream().flatMap(Node::leaves);
        }

        /** Whether it is a unit or lies in one, rather than holding several. */
        boolean isInUnit() {
            return units.size() == 1 && found.id.startsWith(units.get(0).id());
        }
    }

    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final List<Node> roots = new ArrayList<>();
    private final List<TestUnit> units = new ArrayList<>();
    private final BitSet lostProbes = new BitSet();

    /** The probes that each left-out test hit, by its name. */
    private final Map<String, BitSet> leftOutProbes = new TreeMap<>();

    private final Path project;
    private final Set<StateKey> holders;
    private final List<String> failingOnProbes = new ArrayList<>();
    private boolean lostCode;

    TestTree(Result cold, Set<String> leftOut, Path project) {
        this.project = project;
        this.holders =
                Arrays.stream(cold.holderFields)
                        .mapToObj(StateKey.Field::new)
                        .collect(Collectors.toSet());
        for (TestNode found : cold.nodes) {
            Node parent = nodes.get(found.parent);
            if (found.started
                    && !leftOut.contains(found.id)
                    && (parent != null || found.parent.isEmpty())) {
                Node node = new Node(found, parent);
                nodes.put(found.id, node);
                (parent == null ? roots : parent.children).add(node);
            }
        }
        Set<String> containers =
                cold.nodes.stream().map(found -> found.parent).collect(Collectors.toSet());
        assign(cold.spans);
        cold.nodes.stream()
                .filter(found -> leftOut.contains(found.id))
                .forEach(found -> noteLeftOut(found, cold.spans));
        roots.removeIf(root -> prune(root, containers));
        roots.sort(Comparator.comparingInt(root -> root.order));
        roots.forEach(root -> group(root, List.of()));
        linkSharers(cold.spans);
    }

    Path project() {
        return project;
    }

    Set<StateKey> holders() {
        return holders;
    }

    Collection<Node> nodes() {
        return nodes.values();
    }

    List<TestUnit> units() {
        return units;
    }

    /** The node of this id or, for a test that appeared while running, the one that made it. */
    Optional<Node> find(String id) {
        for (String at = id; !at.isEmpty(); at = UniqueIds.parent(at)) {
            if (nodes.containsKey(at)) {
                return Optional.of(nodes.get(at));
            }
        }
        return Optional.empty();
    }

    /** The test or container passes only on plain class files. */
    void failsOnProbes(String id) {
        failingOnProbes.add(id);
        find(id).ifPresent(node -> node.units.forEach(unit -> unit.failsOnProbes = true));
    }

    List<String> failingOnProbes() {
        return failingOnProbes;
    }

    int tests() {
        return nodes.values().stream().mapToInt(node -> node.found.tests).sum();
    }

    /** Whether the project's code ran for no unit, as the condition of a skipped test does. */
    boolean lostCode() {
        return lostCode;
    }

    /** A skipped test's instance is still made: test code alone counts with the container. */
    private void keepEntered(RecordedSpan span) {
        Node container = find(span.owner).orElse(null);
        boolean plain =
                span.hits.length + span.readFields.length + span.changedFields.length == 0
                        && span.readFiles.isEmpty()
                        && span.writtenFiles.isEmpty();
        if (plain && container != null && container.parent != null) {
            RecordedSpan kept = new RecordedSpan();
            kept.entered = span.entered;
            container.spans.add(kept);
        } else {
            lose(span);
        }
    }

    /** The probes of the main code that so ran. */
    BitSet lostProbes() {
        return lostProbes;
    }

    /** The names of the tests that hit a probe, and were left out of this tree. */
    Stream<String> leftOutHitting(int probe) {
        return leftOutProbes.entrySet().stream()
                .filter(test -> test.getValue().get(probe))
                .map(Map.Entry::getKey);
    }

    private void noteLeftOut(TestNode test, List<RecordedSpan> spans) {
        BitSet probes = leftOutProbes.computeIfAbsent(test.name, unused -> new BitSet());
        Set<String> id = Set.of(test.id);
        for (RecordedSpan span : spans) {
            if (UniqueIds.isUnder(span.owner, id)) {
                Pairs.forEach(span.hits, (probe, count) -> probes.set(probe));
            }
        }
    }

    private void lose(RecordedSpan span) {
        Pairs.forEach(span.hits, (probe, count) -> lostProbes.set(probe));
        lostCode |= span.hits.length > 0 || !BitSet.valueOf(span.entered).isEmpty();
    }

    private void assign(List<RecordedSpan> spans) {
        Map<String, List<Node>> classes =
                roots.stream()
                        .flatMap(root -> root.children.stream())
                        .collect(Collectors.groupingBy(node -> node.found.name));

        int order = 0;
        for (RecordedSpan span : spans) {
            if (!span.discovery) {
                Node owner = nodes.get(span.owner);
                if (owner != null) {
                    owner.spans.add(span);
                    owner.order = Math.min(owner.order, order++);
                } else {
                    keepEntered(span);
                    keepInitialisers(span);
                }
            } else {
                classes.getOrDefault(span.owner, roots).forEach(node -> node.spans.add(span));
            }
        }
    }

    /** A class that a skipped test happened to initialise is still there for the others. */
    private void keepInitialisers(RecordedSpan span) {
        if (span.initialiserHits.length > 0 || !span.initialised.isEmpty()) {
            RecordedSpan kept = new RecordedSpan();
            kept.initialiserHits = span.initialiserHits;
            kept.initialised = span.initialised;
            roots.forEach(root -> root.spans.add(kept));
        }
    }

    private void linkSharers(List<RecordedSpan> spans) {
        for (RecordedSpan span : spans) {
            for (int earlier : span.sharesObjectsWith) {
                unitOf(span)
                        .ifPresent(
                                unit ->
                                        unitOf(spans.get(earlier))
                                                .filter(other -> other != unit)
                                                .ifPresent(
                                                        other ->
                                                                link(
                                                                        unit,
                                                                        other,
                                                                        span.sharesUnseenState)));
            }
        }
    }

    private static void link(TestUnit unit, TestUnit other, boolean unseen) {
        unit.shareObjectsWith(other);
        if (unseen) {
            unit.markSharingUnseenState();
            other.markSharingUnseenState();
        }
    }

    private Optional<TestUnit> unitOf(RecordedSpan span) {
        return Optional.ofNullable(span.discovery ? null : nodes.get(span.owner))
                .filter(Node::isInUnit)
                .map(node -> node.units.get(0));
    }

    /** Drops containers in which nothing ran, and says whether this is one. */
    private boolean prune(Node node, Set<String> containers) {
        node.children.removeIf(child -> prune(child, containers));
        node.children.sort(Comparator.comparingInt(child -> child.order));
        boolean empty =
                node.children.isEmpty()
                        && (node.parent == null || containers.contains(node.found.id));
        if (empty) {
            nodes.remove(node.found.id);
            if (node.parent != null) {
                node.spans.forEach(this::lose);
            }
        }
        return empty;
    }

    private void group(Node node, List<Footprint> setUps) {
        if (node.children.isEmpty() || isIndivisible(node)) {
            TestUnit unit = new TestUnit(units.size(), node.found.id, node.found.name);
            unit.setUps.addAll(setUps);
            units.add(unit);
            List<Node> members = new ArrayList<>();
            collect(node, members);
            members.forEach(member -> member.units.add(unit));
            members.forEach(member -> member.footprint = unit.own);
            members.forEach(member -> member.spans.forEach(span -> unit.own.add(span, project)));
            return;
        }
        Footprint setUp = node.footprint;
        node.spans.forEach(span -> setUp.add(span, project));
        if (node.parent == null) {
            // An engine's own time is the JVM warming up.
            setUp.nanos = 0;
            setUp.library.forgetChanges();
            setUp.newFiles.clear();
            setUp.keepFilesApart();
        }
        List<Footprint> inner = Stream.concat(setUps.stream(), Stream.of(setUp)).toList();
        for (Node child : node.children) {
            group(child, inner);
            node.units.addAll(child.units);
        }
    }

    /**
     * If the code under test helps to make a JUnit 4 class's parameters, a mutant changes its ids.
     */
    private static boolean isIndivisible(Node node) {
        return node.found.indivisible
                || (node.parent != null
                        && node.children.stream().anyMatch(child -> !child.children.isEmpty())
                        && node.spans.stream()
                                .anyMatch(
                                        span ->
                                                span.discovery
                                                        && span.hits.length
                                                                        + span.initialiserHits
                                                                                .length
                                                                > 0));
    }

    private static void collect(Node node, List<Node> into) {
        into.add(node);
        node.children.forEach(child -> collect(child, into));
    }
}
