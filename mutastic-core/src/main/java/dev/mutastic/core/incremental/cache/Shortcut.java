package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.core.incremental.impact.Impact;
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
            // A test that fails here may only lack the others, so the whole suite decides.
            notices.debug("The whole suite runs: " + doubt.getMessage());
            return Optional.empty();
        }
        return Optional.of(run.tell(listener));
    }

    /** Whether the module runs whole test classes of its own, all in one JVM. */
    static boolean suits(List<TestSetup> setups) {
        return setups.size() == 1
                && setups.get(0).reuseForks()
                && !setups.get(0).rules().ownProvider()
                && setups.get(0).methodPatterns().isEmpty()
                && !setups.get(0).isLent();
    }

    private PartialRun attempt(List<Mutant> mutants, Runner runner) {
        StoredVerdicts known = cache.known();
        FinishedRuns finished = known.finished().orElse(null);
        Impact impact =
                suits(setups)
                        ? known.impact().get().filter(Impact::classesAreSeparable).orElse(null)
                        : null;
        if (finished == null || impact == null) {
            throw new NeedsWholeSuite("no finished run shows that its classes can be run apart");
        }
        TestSetup setup = setups.get(0);
        NeededTestClasses needed = new NeededTestClasses(known.parts(), impact, setup);
        PartialRun run = new PartialRun(cache, finished, needed, mutants);
        List<String> started = setup.testClasses().stream().filter(needed::starts).toList();
        notices.debug("The test classes that the changes call for: " + started);
        // If the attempt fails, the whole suite's run gives the same notices.
        Notices quiet = Notices.of(notices::debug, notices::debug, notices::debug);
        runner.run(setup.withTestClasses(started), quiet, EngineListener.NONE, run);

        return run;
    }
}
