package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.instrument.ProbeTable;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which mutants lie in initialisers and other one-time code, and which tests can see their work.
 */
final class LastingWork {
    private final Coverage coverage;
    private final Instrumenter instrumenter;
    private final Map<Integer, Freshness> oneTime;
    private final Initialisers initialisers;
    private final BitSet inInitialisers = new BitSet();

    LastingWork(Coverage coverage, Instrumenter instrumenter, Map<Integer, Freshness> oneTime) {
        this.coverage = coverage;
        this.instrumenter = instrumenter;
        this.oneTime = oneTime;
        this.initialisers = new Initialisers(coverage.tree(), coverage.testUnits(), instrumenter);
        for (TestTree.Node node : coverage.tree().nodes()) {
            node.spans.forEach(
                    span ->
                            Pairs.forEach(
                                    span.initialiserHits,
                                    (probe, count) -> inInitialisers.set(probe)));
        }
    }

    Freshness needs(int mutant) {
        Freshness need = Freshness.WARM;
        for (ProbeTable.Placement placement : instrumenter.probes().placements(mutant)) {
            Freshness here =
                    inInitialisers.get(coverage.infectionProbe(placement))
                            ? Freshness.LOADER
                            : Freshness.WARM;
            Freshness once = oneTime.getOrDefault(coverage.siteProbe(placement), Freshness.WARM);
            need = Collections.max(List.of(need, here, once));
        }
        return need;
    }

    boolean mayReachLibrary(int mutant) {
        return initialisers.mayReachLibrary(infectionProbes(mutant));
    }

    List<String> classesInitialising(int mutant) {
        return initialisers.classesRunning(infectionProbes(mutant));
    }

    Optional<InitialiserWork> initialiserWork(int mutant, CompiledClass owner) {
        List<String> classes = classesInitialising(mutant);
        if (classes.isEmpty() || isOneTime(mutant)) {
            return Optional.empty();
        }
        return Optional.of(
                new InitialiserWork() {
                    @Override
                    public List<String> classes() {
                        return classes;
                    }

                    @Override
                    public Optional<List<TestUnit>> seeing(Map<Integer, Long> built) {
                        return affected(mutant, owner, infectedOutsideInitialisers(mutant), built);
                    }
                });
    }

    /** Empty if any test may be the first to notice the mutant. */
    Optional<List<TestUnit>> affected(
            int mutant, CompiledClass owner, List<TestUnit> infected, Map<Integer, Long> built) {
        if (needs(mutant) == Freshness.JVM) {
            return Optional.empty();
        }
        // A cache that no hash reads, such as a ClassValue, is still used through its class.
        Stream<TestUnit> ofCache =
                isOneTime(mutant) ? coverage.usingTopLevelOf(owner) : Stream.empty();
        return initialisers
                .affectedBy(infectionProbes(mutant), built)
                .map(
                        readers ->
                                coverage.testUnits()
                                        .inOrder(
                                                Stream.of(
                                                                readers.stream(),
                                                                infected.stream(),
                                                                ofCache)
                                                        .flatMap(each -> each)));
    }

    private List<TestUnit> infectedOutsideInitialisers(int mutant) {
        Set<Integer> probes = infectionProbes(mutant);
        Stream<TestTree.Node> later =
                coverage.infectors(mutant).filter(node -> hitsAny(node, probes));
        Stream<TestUnit> varying =
                coverage.reaching(mutant).stream().filter(unit -> unit.varies() && !unit.isHeavy());
        return coverage.testUnits()
                .inOrder(Stream.concat(coverage.unitsOf(later).stream(), varying));
    }

    private static boolean hitsAny(TestTree.Node node, Set<Integer> probes) {
        return node.spans.stream()
                .anyMatch(span -> Pairs.without(span.hits, probes).length < span.hits.length);
    }

    private boolean isOneTime(int mutant) {
        return instrumenter.probes().placements(mutant).stream()
                .anyMatch(placed -> oneTime.containsKey(coverage.siteProbe(placed)));
    }

    private Set<Integer> infectionProbes(int mutant) {
        return instrumenter.probes().placements(mutant).stream()
                .map(coverage::infectionProbe)
                .collect(Collectors.toSet());
    }
}
