package dev.mutastic.core.engine.coverage;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The tests that get a class from its file, and so see nothing of a mutant behind the switch: they
 * read its code, run it in another JVM, or have it rewritten on its way in.
 */
public final class ClassReaders {
    private Optional<ReadersSight> sight = Optional.empty();
    private Optional<UnprobedReach> reach = Optional.empty();

    ClassReaders() {}

    /**
     * Follows up what the coverage pass saw, before any mutant is judged. Most suites need no run.
     */
    public static void find(PlainRuns runs) {
        Coverage coverage = runs.baseline().coverage();
        TestUnits tests = coverage.testUnits();
        ReadersSight sight =
                new ReadersSight(CodeReaders.find(coverage.tree(), tests, runs), tests, runs);
        UnprobedReach reach = new UnprobedReach(coverage.tree(), coverage, runs);
        if (!sight.isEmpty()) {
            coverage.readers().sight = Optional.of(sight);
            coverage.judgePlainly(sight::plainTests);
        }
        if (!reach.isEmpty()) {
            coverage.readers().reach = Optional.of(reach);
            coverage.judgePlainly(reach::plainTests);
        }
    }

    /** Whether a JVM that a script starts is to be given the mutant. */
    public boolean throughScripts() {
        return reach.filter(UnprobedReach::throughScripts).isPresent();
    }

    /** Why a test that gets the mutant's class cannot be given the mutant. */
    public Optional<String> obstacle(int mutant) {
        return reach.flatMap(found -> found.obstacle(mutant));
    }

    boolean isEmpty() {
        return sight.isEmpty() && reach.isEmpty();
    }

    /** Those that run the mutant's code, and do not only look at it. */
    List<TestUnit> reaching(int mutant) {
        return Stream.concat(
                        sight.stream().flatMap(found -> found.reaching(mutant).stream()),
                        reach.stream().flatMap(found -> found.reaching(mutant).stream()))
                .toList();
    }
}
