package dev.mutastic.core.incremental.cache;

import static dev.mutastic.core.incremental.cache.NeedsWholeSuite.unless;

import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.incremental.impact.CodeIndex;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import java.util.List;
import java.util.Optional;

/** An attempt to decide a run's mutants with only the test classes that an edit calls for. */
public final class Shortcut {
    /** Runs an engine of its own on all of the run's mutants, and closes it. */
    @FunctionalInterface
    public interface Runner {
        void run(
                TestSetup setup, Notices notices, EngineListener listener, EarlierVerdicts earlier);
    }

    private final VerdictCache cache;
    private final List<TestSetup> setups;
    private final Notices notices;

    public Shortcut(VerdictCache cache, List<TestSetup> setups, Notices notices) {
        this.cache = cache;
        this.setups = setups;
        this.notices = notices;
    }

    /** Empty if it takes the whole suite, and the listener then has heard nothing. */
    public Optional<EngineSummary> take(
            List<Mutant> mutants, EngineListener listener, Runner runner) {
        PartialRun run;
        try {
            run = attempt(mutants, runner);
        } catch (NeedsWholeSuite | SetupException doubt) {
            // A test that fails here may only lack the others, so the whole suite has the say.
            notices.debug("The whole suite runs: " + doubt.getMessage());
            return Optional.empty();
        }
        return Optional.of(run.tell(listener));
    }

    /** Whether these are one JVM's life, of whole classes of the module's own. */
    static boolean suits(List<TestSetup> setups) {
        return setups.size() == 1
                && setups.get(0).reuseForks()
                && setups.get(0).methodPatterns().isEmpty()
                && !setups.get(0).isLent();
    }

    private PartialRun attempt(List<Mutant> mutants, Runner runner) {
        StoredVerdicts known = cache.known();
        FinishedRuns snapshot = known.snapshot().orElse(null);
        TestClassInputs survey = snapshot == null ? null : snapshot.survey();
        if (snapshot == null || survey == null || !suits(setups)) {
            throw new NeedsWholeSuite("no finished run shows that its classes can be run apart");
        }
        unless(
                survey.ambient() == known.parts().hashOfAmbient()
                        && known.parts().inputs().today().changedSince(survey.unowned()).isEmpty(),
                "something changed that any test may read");
        TestSetup setup = setups.get(0);
        CodeIndex index = cache.coverage().indexFor(setup);
        NeededTestClasses excerpt =
                new NeededTestClasses(
                        known.parts(),
                        survey,
                        setup.testClasses(),
                        cache.coverage().affected(setup, index));
        PartialRun run = new PartialRun(cache, snapshot, survey, excerpt, mutants);
        List<String> started = setup.testClasses().stream().filter(excerpt::starts).toList();
        notices.debug("The test classes that the changes call for: " + started);
        Unheard unheard = new Unheard(notices);
        runner.run(setup.withTestClasses(started), unheard, unheard, run);
        cache.coverage().update(cache.grounds().suites(), index);
        return run;
    }

    /** What an attempt has to say is said again, by its results or by the whole suite's run. */
    private record Unheard(Notices notices) implements Notices, EngineListener {
        @Override
        public void info(String message) {
            notices.debug(message);
        }

        @Override
        public void warn(String message) {
            notices.debug(message);
        }

        @Override
        public void debug(String message) {
            notices.debug(message);
        }

        @Override
        public void testsPassed(int tests, long coverageMs) {}

        @Override
        public void decided(Mutant mutant, Verdict verdict) {}

        @Override
        public void revised(Mutant mutant, Verdict verdict) {}
    }
}
