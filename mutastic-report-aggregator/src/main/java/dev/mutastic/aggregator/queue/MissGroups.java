package dev.mutastic.aggregator.queue;

import dev.mutastic.events.MutantResult;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a run's misses into items, one for each gap in the tests, and ranks those. It takes a
 * source file at a time and keeps no event, so a run may be larger than the heap.
 *
 * @param <T> what the caller knows a miss by
 */
public final class MissGroups<T> {
    private record Line(String file, int number) {}

    /** A miss, in a tree of those that are linked. */
    private final class Node {
        final T name;
        final Standing standing;
        Node parent = this;
        @Nullable Link link;

        Node(T name, Standing standing) {
            this.name = name;
            this.standing = standing;
        }

        Node root() {
            Node at = this;
            while (at.parent != at) {
                at.parent = at.parent.parent;
                at = at.parent;
            }
            return at;
        }

        /** A group is only as sure as its weakest link between lines. */
        void join(Node other, Link how) {
            Node mine = root();
            Node theirs = other.root();
            if (mine != theirs) {
                theirs.parent = mine;
                mine.link =
                        Stream.of(mine.link, theirs.link, line().equals(other.line()) ? null : how)
                                .filter(Objects::nonNull)
                                .max(Comparator.naturalOrder())
                                .orElse(null);
            }
        }

        Line line() {
            return new Line(standing.file(), standing.line());
        }
    }

    private final Optional<Predicate<MutantResult>> baseline;
    private final List<Node> nodes = new ArrayList<>();
    private final Map<MissLinks.Lack, Node> firstToLack = new HashMap<>();

    /**
     * @param baseline which mutants the baseline has; empty if there is none
     */
    public MissGroups(Optional<Predicate<MutantResult>> baseline) {
        this.baseline = baseline;
    }

    /** Takes all the missed mutants of one source file. */
    public void add(List<MutantResult> missed, Function<MutantResult, T> name) {
        List<Node> added = new ArrayList<>();
        for (MutantResult miss : missed) {
            boolean legacy = baseline.isPresent() && baseline.get().test(miss);
            Node node = new Node(name.apply(miss), Standing.of(miss, legacy));
            added.add(node);
            for (MissLinks.Lack lack : MissLinks.lacks(miss)) {
                firstToLack.computeIfAbsent(lack, unused -> node).join(node, lack.link());
            }
        }
        for (int outer = 0; outer < missed.size(); outer++) {
            if (MissLinks.dropsCode(missed.get(outer))) {
                for (int inner = 0; inner < missed.size(); inner++) {
                    if (MissLinks.isWithin(missed.get(inner), missed.get(outer))) {
                        added.get(outer).join(added.get(inner), Link.BLOCK);
                    }
                }
            }
        }
        nodes.addAll(added);
    }

    /** The most useful first. */
    public List<MissGroup<T>> ranked() {
        nodes.sort(Comparator.comparing(node -> node.standing));
        List<MissGroup<T>> groups = new ArrayList<>();
        for (List<Node> members : gathered()) {
            Standing best = members.get(0).standing;
            groups.add(
                    new MissGroup<>(
                            members.stream().map(node -> node.name).toList(),
                            best.legacy(),
                            members.stream()
                                    .flatMap(node -> Stream.ofNullable(node.root().link))
                                    .findFirst()
                                    .orElse(null),
                            best.at(groups.size() + 1, baseline.isPresent())));
        }
        return groups;
    }

    /**
     * A miss with no link to another line goes with the rest of its line. Two groups that only
     * share a line stay apart, or a chain of such lines would make one item of unrelated gaps.
     */
    private Collection<List<Node>> gathered() {
        Map<Line, Node> owners = new HashMap<>();
        for (Node node : nodes) {
            if (node.root().link != null) {
                owners.putIfAbsent(node.line(), node.root());
            }
        }
        Map<Node, List<Node>> groups = new LinkedHashMap<>();
        for (Node node : nodes) {
            Node root = node.root();
            Node owner =
                    root.link != null ? root : owners.computeIfAbsent(node.line(), unused -> root);
            groups.computeIfAbsent(owner, unused -> new ArrayList<>()).add(node);
        }
        return groups.values();
    }
}
