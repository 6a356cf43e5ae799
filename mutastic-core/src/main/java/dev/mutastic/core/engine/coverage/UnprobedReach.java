package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.files.StandInFiles;
import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.instrument.PlainClasses;
import dev.mutastic.core.engine.instrument.ProbeTable;
import dev.mutastic.core.engine.workers.ClassCopies;
import dev.mutastic.worker.protocol.RecordedSpan;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Which tests reach a mutant where the coverage pass has no probes: in a JVM that they start, or in
 * a method that a class loader or an agent has rewritten, or after the probes made them fail. Those
 * tests run once more, on class files whose sites report themselves.
 */
final class UnprobedReach {
    private final TestUnits tests;
    private final Instrumenter instrumenter;
    private final List<TestUnit> starting;
    private final List<TestUnit> leavingProcess;
    private final List<TestUnit> usingRewritten;
    private final List<TestUnit> failingOnProbes;
    private final Coverage coverage;
    private final ClassCopies copies;
    private final Map<TestUnit, BitSet> own = new HashMap<>();
    private final Map<TestUnit, BitSet> inChildren = new HashMap<>();
    private final BitSet inAnyChild = new BitSet();
    private Set<Path> reporting = Set.of();
    private Set<TestUnit> failed = Set.of();
    private boolean throughScripts;
    private boolean needsSuite;
    private Predicate<String> loaded = name -> true;

    /** Runs no test unless the coverage pass calls for it. */
    UnprobedReach(TestTree tree, Coverage coverage, PlainRuns runs) {
        this.coverage = coverage;
        copies = runs.workers().copies();
        tests = coverage.testUnits();
        failingOnProbes = tests.all().stream().filter(TestUnit::failsOnProbes).toList();
        instrumenter = runs.instrumenter();
        starting = unitsWith(tree, span -> span.ranProcess);
        leavingProcess = unitsWith(tree, span -> span.leftProcess);
        usingRewritten =
                tests.inOrder(
                        new PlainClasses(instrumenter)
                                .mutatedMethods()
                                .filter(method -> instrumenter.isRewritten(method.node()))
                                .map(method -> coverage.using(method.owner()))
                                .flatMap(
                                        using -> (using.isEmpty() ? tests.all() : using).stream()));
        List<TestUnit> units =
                tests.inOrder(
                        Stream.of(starting, usingRewritten, failingOnProbes).flatMap(List::stream));
        if (!units.isEmpty()) {
            search(units, runs);
        }
        if (!Collections.disjoint(failed, failingOnProbes)) {
            findLoadedClasses(runs);
        }
    }

    boolean isEmpty() {
        return inAnyChild.isEmpty()
                && usingRewritten.isEmpty()
                && failingOnProbes.isEmpty()
                && failed.isEmpty()
                && !copies.hasObstacles();
    }

    /** Whether the tests pass when JVMs that scripts start get the stand-ins too. */
    boolean throughScripts() {
        return throughScripts;
    }

    List<TestUnit> reaching(int mutant) {
        return tests.inOrder(
                Stream.of(inChild(mutant), inRewritten(mutant), withoutProbes(mutant))
                        .flatMap(List::stream));
    }

    PlainTests plainTests(int mutant) {
        List<TestUnit> parents = inChild(mutant);
        // Later tests talk to a process that is left running, and its sites report only once.
        boolean lasts = !Collections.disjoint(parents, leavingProcess);
        // Nothing watches what plain classes leave behind, so any test may meet it.
        List<TestUnit> rewriting = inRewritten(mutant);
        List<TestUnit> unprobed = withoutProbes(mutant);
        return new PlainTests(lasts ? starting : parents, needsSuite && !parents.isEmpty())
                .plus(new PlainTests(rewriting, !rewriting.isEmpty()))
                .plus(
                        new PlainTests(
                                unprobed,
                                !unprobed.isEmpty()
                                        && (needsSuite
                                                || coverage.needs(mutant) != Freshness.WARM)));
    }

    /** Why a test that gets the mutant's class cannot be given the mutant. */
    Optional<String> obstacle(int mutant) {
        if (isInScriptOnly(mutant)) {
            return Optional.of(StandInFiles.NOT_THROUGH_SCRIPTS);
        }
        return instrumenter.probes().placements(mutant).stream()
                .flatMap(at -> copies.obstacle(at.copy().site().owner().file()).stream())
                .findFirst();
    }

    private boolean isInScriptOnly(int mutant) {
        return placements(mutant)
                .map(ProbeTable.Placement::siteProbe)
                .filter(inAnyChild::get)
                .anyMatch(
                        site ->
                                !throughScripts
                                        && inChildren.values().stream()
                                                .noneMatch(sites -> sites.get(site)));
    }

    /** Tries the cheapest conditions first, until the tests pass. */
    private void search(List<TestUnit> units, PlainRuns runs) {
        Map<Path, byte[]> files = new PlainClasses(instrumenter).reportingSites();
        reporting = Set.copyOf(files.keySet());
        List<TestUnit> fewest = tests.withHistory(units);
        for (List<TestUnit> selection : Stream.of(fewest, tests.all()).distinct().toList()) {
            needsSuite = selection.size() > fewest.size();
            for (boolean scripts : starting.isEmpty() ? List.of(false) : List.of(true, false)) {
                throughScripts = scripts;
                int probes = instrumenter.probes().size();
                StandInFiles standIns =
                        new StandInFiles(files, true, scripts, probes).findingCopies();
                hear(copies.untilKnown(() -> runs.run(selection, standIns)), units);
                if (failed.isEmpty()) {
                    return;
                }
            }
        }
    }

    private void findLoadedClasses(PlainRuns runs) {
        PlainRuns.Seen seen = runs.run(failingOnProbes, StandInFiles.of(Map.of(), throughScripts));
        if (seen.failed().isEmpty()) {
            loaded = seen.loadedClasses()::contains;
            needsSuite = !failingOnProbes.containsAll(failed) || !starting.isEmpty();
        }
    }

    private void hear(PlainRuns.Seen seen, List<TestUnit> units) {
        own.clear();
        inChildren.clear();
        seen.spans()
                .forEach(
                        (unit, spans) -> {
                            BitSet here = new BitSet();
                            BitSet there = new BitSet();
                            spans.forEach(span -> here.or(BitSet.valueOf(span.reached)));
                            spans.forEach(span -> there.or(BitSet.valueOf(span.reachedInChild)));
                            own.put(unit, here);
                            if (unit.failsOnProbes() && !seen.failed().contains(unit)) {
                                unit.plainNanos =
                                        spans.stream().mapToLong(span -> span.nanos).sum();
                            }
                            inChildren.put(unit, there);
                            inAnyChild.or(there);
                        });
        failed = new HashSet<>(units);
        failed.retainAll(seen.failed());
    }

    private List<TestUnit> inChild(int mutant) {
        return starting.stream()
                .filter(unit -> placements(mutant).anyMatch(at -> mayReach(unit, inChildren, at)))
                .toList();
    }

    private List<TestUnit> inRewritten(int mutant) {
        List<ProbeTable.Placement> rewritten =
                placements(mutant)
                        .filter(at -> instrumenter.isRewritten(at.copy().site().method()))
                        .toList();
        return usingRewritten.stream()
                .filter(unit -> rewritten.stream().anyMatch(at -> mayReach(unit, own, at)))
                .toList();
    }

    /**
     * Even the sites' reports may be too much for such a test. It then names the classes it loads.
     */
    private List<TestUnit> withoutProbes(int mutant) {
        return failingOnProbes.stream()
                .filter(
                        unit ->
                                placements(mutant)
                                        .anyMatch(
                                                at ->
                                                        mayReach(unit, own, at)
                                                                && loaded.test(
                                                                        at.copy()
                                                                                .site()
                                                                                .owner()
                                                                                .name())))
                .toList();
    }

    /** Without evidence that the test does not reach the site, it may. */
    private boolean mayReach(TestUnit unit, Map<TestUnit, BitSet> sites, ProbeTable.Placement at) {
        return failed.contains(unit)
                || !reporting.contains(at.copy().site().owner().file())
                || sites.getOrDefault(unit, new BitSet()).get(at.siteProbe());
    }

    /** An annotation has no site, and goes to every test on plain classes anyway. */
    private Stream<ProbeTable.Placement> placements(int mutant) {
        return instrumenter.probes().placements(mutant).stream()
                .filter(at -> at.siteProbe() != at.entryProbe());
    }

    private List<TestUnit> unitsWith(TestTree tree, Predicate<RecordedSpan> evidence) {
        return tests.inOrder(
                tree.nodes().stream()
                        .filter(node -> node.spans.stream().anyMatch(evidence))
                        .flatMap(node -> node.units.stream()));
    }
}
