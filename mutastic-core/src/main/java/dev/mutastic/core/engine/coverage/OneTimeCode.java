package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.instrument.ProbeTable;
import dev.mutastic.worker.protocol.RecordedSpan;
import dev.mutastic.worker.protocol.UniqueIds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds the code that ran in the cold run and does not run again on a warm JVM: what fills caches,
 * singletons and application contexts. A mutant there does nothing unless it is on from the start.
 *
 * <p>Such code runs where its probe is first reached, so only those tests are run again.
 */
final class OneTimeCode {
    private final TestTree tree;
    private final ProbeTable table;
    private final boolean seesEveryOutwardCall;
    private final SecondPass rerun;
    private final Map<Integer, Freshness> found = new HashMap<>();
    private final Map<Integer, TestTree.Node> firstReach = new HashMap<>();

    private OneTimeCode(TestTree tree, Instrumenter instrumenter, SecondPass rerun) {
        this.tree = tree;
        this.table = instrumenter.probes();
        this.seesEveryOutwardCall = instrumenter.seesEveryOutwardCall();
        this.rerun = rerun;
    }

    /** For each probe in one-time code, the state that it takes for it to run again. */
    static Map<Integer, Freshness> find(
            TestTree tree, Instrumenter instrumenter, SecondPass rerun) {
        OneTimeCode search = new OneTimeCode(tree, instrumenter, rerun);
        search.search();
        return search.found;
    }

    private void search() {
        Set<TestUnit> chosen = firstReachers();
        Map<String, Map<Integer, Long>> warm = run(chosen);
        Map<String, Set<Integer>> suspects = new HashMap<>();
        Map<String, Boolean> explained = new HashMap<>();
        Map<String, Map<Integer, Long>> cold = new HashMap<>();
        for (TestTree.Node node : tree.nodes()) {
            if (node.units.stream().anyMatch(chosen::contains)) {
                String group = UniqueIds.topLevel(node.found.id);
                addCold(node, cold.computeIfAbsent(group, unused -> new HashMap<>()));
                boolean changes =
                        node.spans.stream().anyMatch(span -> span.changedFields.length > 0);
                explained.merge(group, changes, Boolean::logicalOr);
            }
        }
        cold.forEach(
                (group, counts) ->
                        counts.forEach(
                                (probe, count) -> {
                                    if (count(warm, group, probe) < count) {
                                        suspects.computeIfAbsent(group, unused -> new HashSet<>())
                                                .add(probe);
                                    }
                                }));
        // Counts that wobble from one warm run to the next say nothing about state.
        if (suspects.keySet().stream().noneMatch(group -> UniqueIds.parent(group).isEmpty())) {
            chosen.removeIf(unit -> !suspects.containsKey(UniqueIds.topLevel(unit.id())));
        }
        Map<String, Map<Integer, Long>> again = suspects.isEmpty() ? Map.of() : run(chosen);
        suspects.forEach(
                (group, probes) ->
                        probes.forEach(
                                probe -> {
                                    if (count(again, group, probe) == count(warm, group, probe)) {
                                        Freshness need =
                                                explained.getOrDefault(group, false)
                                                        ? Freshness.LOADER
                                                        : Freshness.JVM;
                                        found.merge(
                                                probe,
                                                need,
                                                (one, other) -> one == other ? one : Freshness.JVM);
                                    }
                                }));
    }

    /** With each comes the first test of every container around it, whose set-up it shares. */
    private Set<TestUnit> firstReachers() {
        List<TestTree.Node> nodes = new ArrayList<>(tree.nodes());
        nodes.sort(Comparator.comparingInt(node -> node.order));
        Set<TestUnit> chosen = new TreeSet<>(Comparator.comparingInt(TestUnit::index));
        Set<Integer> reachedAgain = new HashSet<>();
        for (TestTree.Node node : nodes) {
            for (RecordedSpan span : node.spans) {
                forEachCount(
                        span.hits,
                        (probe, count) -> {
                            if (firstReach.computeIfAbsent(probe, unused -> node) != node) {
                                reachedAgain.add(probe);
                            }
                        });
            }
        }
        Set<TestTree.Node> firsts = new HashSet<>();
        firstReach.forEach(
                (probe, node) -> {
                    // Of a test that varies, a rerun only shows that the code runs again, as a
                    // later test has.
                    boolean shown =
                            reachedAgain.contains(probe)
                                    && node.isInUnit()
                                    && node.units.get(0).varies()
                                    && node.units.get(0).isHeavy();
                    if (!shown && !isLongAndLeavesNothing(node)) {
                        firsts.add(node);
                    }
                });
        for (TestTree.Node node : nodes) {
            if (firsts.contains(node)) {
                chosen.add(node.units.get(0));
                for (TestTree.Node at = node.parent;
                        at != null && at.parent != null;
                        at = at.parent) {
                    chosen.add(at.units.get(0));
                }
            }
        }
        return chosen;
    }

    /** Code runs only once because of state, so a test that leaves none need not run again. */
    private boolean isLongAndLeavesNothing(TestTree.Node node) {
        return seesEveryOutwardCall
                && node.isInUnit()
                && node.units.get(0).isLong()
                && !node.units.get(0).varies()
                && node.spans.stream()
                        .noneMatch(
                                span ->
                                        span.calledOutward
                                                || span.changedFields.length > 0
                                                || !span.changedEnvironment.isEmpty());
    }

    /** Where counts cannot be compared, a probe only has to be reached again at all. */
    private void addCold(TestTree.Node node, Map<Integer, Long> counts) {
        for (RecordedSpan span : node.spans) {
            boolean comparable =
                    !span.discovery
                            && span.marks.isEmpty()
                            && !span.concurrent
                            && node.parent != null;
            forEachCount(
                    span.hits,
                    (probe, count) -> {
                        if (comparable) {
                            counts.merge(probe, (long) count, Long::sum);
                        } else if (firstReach.get(probe) == node) {
                            counts.putIfAbsent(probe, 1L);
                        }
                    });
        }
    }

    private Map<String, Map<Integer, Long>> run(Set<TestUnit> units) {
        Map<String, Map<Integer, Long>> counts = new HashMap<>();
        for (RecordedSpan span : rerun.run(units).spans) {
            String group = span.discovery ? "" : UniqueIds.topLevel(span.owner);
            Map<Integer, Long> into = counts.computeIfAbsent(group, unused -> new HashMap<>());
            forEachCount(span.hits, (probe, count) -> into.merge(probe, (long) count, Long::sum));
        }
        return counts;
    }

    private static long count(Map<String, Map<Integer, Long>> counts, String group, int probe) {
        return counts.getOrDefault(group, Map.of()).getOrDefault(probe, 0L)
                + counts.getOrDefault("", Map.of()).getOrDefault(probe, 0L);
    }

    private void forEachCount(int[] hits, Pairs.Visitor visitor) {
        Pairs.forEach(
                hits,
                (probe, count) -> {
                    if (table.counts(probe)) {
                        visitor.visit(probe, count);
                    }
                });
    }
}
