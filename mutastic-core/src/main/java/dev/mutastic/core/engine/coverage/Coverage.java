package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.instrument.ProbeTable;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.worker.protocol.RecordedSpan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which tests reach each mutant, which of them it could affect, and in what state. */
public final class Coverage {

    private final TestTree tree;
    private final Instrumenter instrumenter;
    private final TestUnits tests;
    private final Map<Integer, List<TestTree.Node>> owners = new HashMap<>();
    private final Map<CompiledClass, BitSet> users = new HashMap<>();

    private final LastingWork lasting;
    private final ClassReaders readers = new ClassReaders();
    private final List<IntFunction<PlainTests>> plain = new ArrayList<>();

    Coverage(TestTree tree, Instrumenter instrumenter, Map<Integer, Freshness> oneTime) {
        this.tree = tree;
        this.instrumenter = instrumenter;
        this.tests = new TestUnits(tree);
        this.lasting = new LastingWork(this, instrumenter, oneTime);
        for (TestTree.Node node : tree.nodes()) {
            for (RecordedSpan span : node.spans) {
                Pairs.forEach(span.hits, (probe, count) -> add(probe, node));
                Pairs.forEach(span.initialiserHits, (probe, count) -> add(probe, node));
            }
        }
        oneTime.forEach(
                (probe, need) -> {
                    ProbeTable.Method method = instrumenter.probes().methodOf(probe);
                    if (need == Freshness.JVM && method.node().name.equals("<init>")) {
                        // Whom a test shares them with is known by the objects that it met.
                        using(method.owner()).forEach(unit -> unit.shareObjectsWith(unit));
                    }
                });
    }

    /** In Surefire's order. */
    public List<TestUnit> units() {
        return tree.units();
    }

    public int tests() {
        return tree.tests();
    }

    public ClassReaders readers() {
        return readers;
    }

    TestTree tree() {
        return tree;
    }

    public TestUnits testUnits() {
        return tests;
    }

    /**
     * @param owner the class that holds the mutant
     */
    public MutantCoverage of(int mutant, CompiledClass owner, boolean annotation) {
        boolean switched = instrumenter.singleClasses(mutant).isEmpty();
        Freshness need =
                Collections.max(
                        List.of(needs(mutant), switched ? Freshness.WARM : Freshness.LOADER));
        List<TestUnit> reaching = reaching(mutant);
        List<TestUnit> infected = infected(mutant);
        boolean fresh = need != Freshness.WARM && !annotation;
        List<TestUnit> warmCandidates = annotation ? reaching : infected;
        return new MutantCoverage(
                need,
                reaching,
                infected,
                boundToReach(mutant),
                fresh
                        ? tests.inOrder(Stream.concat(reaching.stream(), using(owner).stream()))
                        : warmCandidates,
                fresh ? lasting.affected(mutant, owner, infected, Map.of()) : Optional.empty(),
                fresh ? lasting.initialiserWork(mutant, owner) : Optional.empty(),
                need == Freshness.JVM ? timesReached(mutant) : 0,
                instrumenter.probes().placements(mutant).stream().anyMatch(this::isCoarse),
                annotation,
                annotation ? PlainTests.NONE : plainTests(mutant));
    }

    /** The tests that must meet the mutant in plain class files. */
    public PlainTests plainTests(int mutant) {
        return plain.stream()
                .map(source -> source.apply(mutant))
                .reduce(PlainTests.NONE, PlainTests::plus);
    }

    /** Adds to {@link #plainTests}, before any mutant is judged. */
    public void judgePlainly(IntFunction<PlainTests> byMutant) {
        plain.add(byMutant);
    }

    /** In Surefire's order. */
    public List<ClassRun> byClass() {
        return ClassRun.allOf(tree, instrumenter);
    }

    /**
     * False if code ran for all classes at once or for none, or a test can see a mutant without
     * entering its method.
     */
    public boolean classesAreSeparable() {
        return ClassRun.areSeparable(tree) && readers.isEmpty();
    }

    /** The main methods that ran for no unit, as the condition of a skipped test does. */
    public Stream<ProbeTable.Method> ranOutsideTests() {
        return tree.lostProbes().stream().mapToObj(instrumenter.probes()::methodOf).distinct();
    }

    /** The tests that reach the mutant, as unique ids with their names. */
    public Map<String, String> coveredBy(int mutant) {
        Map<String, String> tests = new LinkedHashMap<>();
        Stream.concat(
                        reachers(mutant),
                        readers.reaching(mutant).stream()
                                .flatMap(unit -> tree.find(unit.id()).stream()))
                .flatMap(TestTree.Node::leaves)
                .forEach(leaf -> tests.put(leaf.found.id, leaf.found.name));
        return tests;
    }

    /** The names of the tests that reach the mutant and have been left out, at first or since. */
    public Stream<String> leftOutReaching(int mutant) {
        return Stream.concat(
                instrumenter.probes().placements(mutant).stream()
                        .flatMap(placement -> tree.leftOutHitting(siteProbe(placement))),
                coveredBy(mutant).entrySet().stream()
                        .filter(test -> tests.isLeftOut(test.getKey()))
                        .map(Map.Entry::getValue));
    }

    public boolean reaches(int mutant) {
        return reachers(mutant).findAny().isPresent();
    }

    public List<TestUnit> reaching(int mutant) {
        return unitsOf(reachers(mutant));
    }

    private List<TestUnit> infected(int mutant) {
        // A heavy random test has made many draws already, and one more run is no fairer a sample.
        Stream<TestUnit> varying =
                reachers(mutant)
                        .flatMap(node -> node.units.stream())
                        .filter(unit -> unit.varies() && !unit.isHeavy());
        return tests.inOrder(
                Stream.concat(varying, infectors(mutant).flatMap(node -> node.units.stream()))
                        .filter(unit -> !unit.failsOnProbes()));
    }

    /** Whether the mutant was seen to compute something else, or cannot be seen to. */
    public boolean differed(int mutant) {
        return infectors(mutant).findAny().isPresent() || !readers.reaching(mutant).isEmpty();
    }

    /** The names of the tests in which it did, those that take the fewest steps first. */
    public Stream<String> differedIn(int mutant) {
        return infectors(mutant)
                .flatMap(TestTree.Node::leaves)
                .sorted(
                        Comparator.comparingLong(
                                leaf ->
                                        leaf.units.stream()
                                                .mapToLong(unit -> unit.turns() + unit.work())
                                                .sum()))
                .map(leaf -> leaf.found.name);
    }

    private long timesReached(int mutant) {
        Set<Integer> sites =
                instrumenter.probes().placements(mutant).stream()
                        .map(this::siteProbe)
                        .collect(Collectors.toSet());
        LongAdder times = new LongAdder();
        reachers(mutant)
                .distinct()
                .flatMap(node -> node.spans.stream())
                .distinct()
                .forEach(
                        span ->
                                Pairs.forEach(
                                        span.hits,
                                        (probe, count) ->
                                                times.add(sites.contains(probe) ? count : 0)));
        return times.sum();
    }

    private List<TestUnit> boundToReach(int mutant) {
        boolean inSetUp = infectors(mutant).anyMatch(node -> !node.isInUnit());
        return inSetUp
                ? List.of()
                : unitsOf(infectors(mutant)).stream().filter(unit -> !unit.varies()).toList();
    }

    /** The least fresh state in which the mutant's code runs as it does in the suite. */
    public Freshness needs(int mutant) {
        return lasting.needs(mutant);
    }

    /** Whether a mutant's lasting work, which these tests can see, may get into a library. */
    public boolean mayLeaveInLibraries(int mutant, List<TestUnit> seeing) {
        return seeing.stream().anyMatch(TestUnit::leavesInLibrary)
                || (lasting.mayReachLibrary(mutant)
                        && Set.copyOf(seeing).containsAll(tests.libraries().callers()));
    }

    /** The names of the tests in which a class's initialiser ran the mutant's code. */
    public Stream<String> reachingInInitialisers(int mutant) {
        Set<Integer> sites =
                instrumenter.probes().placements(mutant).stream()
                        .map(this::siteProbe)
                        .collect(Collectors.toSet());
        return reachers(mutant)
                .filter(
                        node ->
                                node.spans.stream()
                                        .anyMatch(
                                                span ->
                                                        Pairs.without(span.initialiserHits, sites)
                                                                        .length
                                                                < span.initialiserHits.length))
                .flatMap(TestTree.Node::leaves)
                .map(leaf -> leaf.found.name);
    }

    /** The classes that {@link InitialiserWork} names. */
    public List<String> classesInitialising(int mutant) {
        return lasting.classesInitialising(mutant);
    }

    /** The units that run any code of the class, or of one in the same top-level class. */
    Stream<TestUnit> usingTopLevelOf(CompiledClass owner) {
        return users.keySet().stream()
                .filter(other -> topLevel(other).equals(topLevel(owner)))
                .flatMap(other -> using(other).stream());
    }

    private static String topLevel(CompiledClass owner) {
        return owner.name().split("\\$", -1)[0];
    }

    /** The units that run any code of the class. */
    List<TestUnit> using(CompiledClass owner) {
        return users.getOrDefault(owner, new BitSet()).stream().mapToObj(units()::get).toList();
    }

    private void add(int probe, TestTree.Node node) {
        List<TestTree.Node> nodes = owners.computeIfAbsent(probe, unused -> new ArrayList<>());
        if (nodes.isEmpty() || nodes.get(nodes.size() - 1) != node) {
            nodes.add(node);
            ProbeTable.Method method = instrumenter.probes().methodOf(probe);
            if (method.probe() == probe) {
                BitSet using = users.computeIfAbsent(method.owner(), unused -> new BitSet());
                using.set(
                        node.units.get(0).index(),
                        node.units.get(node.units.size() - 1).index() + 1);
            }
        }
    }

    private Stream<TestTree.Node> reachers(int mutant) {
        return owners(mutant, this::siteProbe);
    }

    Stream<TestTree.Node> infectors(int mutant) {
        return owners(mutant, this::infectionProbe);
    }

    private Stream<TestTree.Node> owners(
            int mutant, Function<ProbeTable.Placement, Integer> probe) {
        return instrumenter.probes().placements(mutant).stream()
                .flatMap(
                        placement ->
                                owners.getOrDefault(probe.apply(placement), List.of()).stream());
    }

    int siteProbe(ProbeTable.Placement placement) {
        return isCoarse(placement) ? placement.entryProbe() : placement.siteProbe();
    }

    int infectionProbe(ProbeTable.Placement placement) {
        return isCoarse(placement) ? placement.entryProbe() : placement.infectionProbe();
    }

    private boolean isCoarse(ProbeTable.Placement placement) {
        return instrumenter.isUnprobed(placement.copy().site().method());
    }

    List<TestUnit> unitsOf(Stream<TestTree.Node> nodes) {
        return tests.inOrder(nodes.flatMap(node -> node.units.stream()));
    }
}
