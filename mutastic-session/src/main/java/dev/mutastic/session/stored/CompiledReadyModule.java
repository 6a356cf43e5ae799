package dev.mutastic.session.stored;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.BuildProblem;
import dev.mutastic.events.model.Notices;
import dev.mutastic.session.project.BuildInputs;
import dev.mutastic.session.project.CompiledModule;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Gives a session what a {@link ReadyModule} has stored. */
record CompiledReadyModule(CompiledCode code, ReadyModule ready, Notices notices)
        implements CompiledModule {
    @Override
    public ModuleLayout layout() {
        return ready.layout();
    }

    @Override
    public List<TestSetup> ownTests() {
        return setups().stream()
                .filter(setup -> !setup.isLent() && !setup.rules().integration())
                .toList();
    }

    @Override
    public Optional<List<TestSetup>> testsForMutants() {
        code.notices().forEach(notices::info);
        if (code.testsOff()) {
            notices.warn(CompiledDescribedModule.testsAreOff(layout().name()));
            return Optional.empty();
        }
        return Optional.of(setups());
    }

    @Override
    public List<TestFork> testForks(Predicate<String> selects) {
        throw new BuildProblem(
                "The reference mode needs {TOOL} itself, so only {RUN} has it.\nAdd {SET}mutastic.isolation=auto.");
    }

    @Override
    public boolean ignoresFailures() {
        return ready.ignoresFailures();
    }

    @Override
    public List<String> integrationTestClasses() {
        return ready.integrationTestClasses();
    }

    @Override
    public List<Path> testLibraries() {
        return ready.testLibraries();
    }

    @Override
    public List<String> mainJavacOptions() {
        return ready.mainJavac();
    }

    @Override
    public SuggestSettings testCompilers(Duration suggestBudget) {
        return new SuggestSettings(suggestBudget, ready::testJavac, code::kotlin);
    }

    @Override
    public BuildInputs inputs() {
        return ready.inputs();
    }

    private List<TestSetup> setups() {
        return ready.suites().stream()
                .map(ReadyModule.Suite::now)
                .filter(setup -> !setup.testClasses().isEmpty())
                .toList();
    }
}
