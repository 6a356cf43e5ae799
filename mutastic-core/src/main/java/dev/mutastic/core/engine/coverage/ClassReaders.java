package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.instrument.ProbeTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The tests that get a class from its file, and so see nothing of a mutant behind the switch: they
 * read its code, run it in another JVM, or have it rewritten on its way in.
 */
public final class ClassReaders {
    private Map<String, List<TestUnit>> readingCode = Map.of();
    private Optional<UnprobedReach> reach = Optional.empty();

    ClassReaders() {}

    /**
     * Follows up what the coverage pass saw, before any mutant is judged. Most suites need no run.
     */
    public static void find(PlainRuns runs) {
        Coverage coverage = runs.baseline().coverage();
        ClassReaders readers = coverage.readers();
        ProbeTable probes = runs.instrumenter().probes();
        readers.readingCode = CodeReaders.find(coverage.tree(), coverage.testUnits(), runs);
        readers.reach = Optional.of(new UnprobedReach(coverage.tree(), coverage, runs));
        coverage.judgePlainly(mutant -> readers.plainTests(mutant, probes));
    }

    /** Whether a JVM that a script starts is to be given the mutant. */
    public boolean throughScripts() {
        return reach.filter(UnprobedReach::throughScripts).isPresent();
    }

    /** Whether a JVM runs it that cannot be given the mutant without failing its test. */
    public boolean isOutOfReach(int mutant) {
        return reach.filter(found -> found.isOutOfReach(mutant)).isPresent();
    }

    boolean isEmpty() {
        return readingCode.isEmpty() && reach.map(UnprobedReach::isEmpty).orElse(true);
    }

    /** Those that run the mutant's code, and do not only look at it. */
    List<TestUnit> reaching(int mutant) {
        return reach.map(found -> found.reaching(mutant)).orElse(List.of());
    }

    private PlainTests plainTests(int mutant, ProbeTable probes) {
        return probes.placements(mutant).stream()
                .map(placement -> placement.copy().site().owner().name())
                .map(owner -> new PlainTests(readingCode.getOrDefault(owner, List.of()), false))
                .reduce(reach.orElseThrow().plainTests(mutant), PlainTests::plus);
    }
}
