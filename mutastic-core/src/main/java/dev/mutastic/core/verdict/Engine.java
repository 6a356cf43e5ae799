package dev.mutastic.core.verdict;

import dev.mutastic.core.bytecode.CompiledClass;
import dev.mutastic.core.model.Notices;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.setup.EngineSettings;
import dev.mutastic.core.setup.ModuleLayout;
import dev.mutastic.core.setup.TestSetup;
import java.util.List;

/** Runs a module's tests against its mutants. */
public interface Engine extends AutoCloseable {
    /** Starts the test JVMs, which boot while the caller finds the mutants. */
    static Engine start(EngineSettings settings, ModuleLayout layout, List<TestSetup> testSetups, Notices notices) {
        throw new UnsupportedOperationException("No engine is available");
    }

    /** Decides each of the mutants, none of which may be skipped. */
    EngineSummary run(List<CompiledClass> classes, List<Mutant> mutants, EngineListener listener);

    @Override
    void close();
}
