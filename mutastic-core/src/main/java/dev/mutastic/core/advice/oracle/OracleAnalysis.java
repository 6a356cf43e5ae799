package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.OracleGraph;
import dev.mutastic.events.OracleTotals;
import dev.mutastic.events.OraclesFinished;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The assertions of one module's tests. Nothing is run or loaded. */
public final class OracleAnalysis implements Oracles {
    private final Map<String, List<TestMethod>> tests = new TreeMap<>();
    private final Hints hints;
    private final OraclesFinished findings;

    /** The tests that other modules lend are theirs to grade. */
    public static OracleAnalysis of(
            ModuleLayout layout,
            List<CompiledClass> classes,
            List<TestSetup> setups,
            OracleSettings settings) {
        List<TestSetup> own = setups.stream().filter(setup -> !setup.isLent()).toList();
        Program program = new Program(classes, CompiledClasses.read(layout.testClasses()));
        return new OracleAnalysis(
                program,
                TestFinder.all(program, own),
                TestFinder.unread(
                        program,
                        own.stream().flatMap(setup -> setup.testClasses().stream()).toList()),
                new InlinedConstants(classes, layout.testSourceRoots(), layout.sourceEncoding()),
                own.stream().anyMatch(TestSetup::enableAssertions),
                settings);
    }

    OracleAnalysis(
            Program program,
            List<TestMethod> found,
            List<String> unreadClasses,
            InlinedConstants constants,
            boolean assertionsEnabled,
            OracleSettings settings) {
        found.stream()
                .distinct()
                .forEach(
                        test ->
                                tests.computeIfAbsent(test.name(), key -> new ArrayList<>())
                                        .add(test));
        KnownLibraries libraries = new KnownLibraries();
        Assertions assertions = new Assertions(settings.assertionMethods());
        Slicer slicer = new Slicer(program, libraries, false);
        Slicer wide = new Slicer(program, libraries, true);
        Grader grader = new Grader(slicer, assertions, assertionsEnabled, constants);
        DeterminismFinder tagger = new DeterminismFinder(slicer);
        hints =
                new Hints(
                        wide,
                        new Grader(wide, assertions, assertionsEnabled, constants),
                        grader,
                        tagger);
        GraphBuilder builder = new GraphBuilder(grader, tagger);
        tests.forEach(builder::add);
        unreadClasses.forEach(builder::addUnread);
        OracleGraph graph = builder.graph();
        findings =
                OraclesFinished.of(
                        OracleTotals.of(graph.tests(), settings.allowNoOracleTests()), graph);
    }

    /** The totals and the graph. */
    public OraclesFinished findings() {
        return findings;
    }

    @Override
    public synchronized Optional<String> hint(Mutant mutant, List<String> coveredBy) {
        if (coveredBy.isEmpty()
                || !mutant.site().isInCode()
                || !tests.keySet().containsAll(coveredBy)) {
            return Optional.empty();
        }
        return hints.of(
                mutant,
                coveredBy.stream()
                        .flatMap(name -> tests.getOrDefault(name, List.of()).stream())
                        .toList());
    }
}
