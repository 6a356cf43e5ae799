package dev.mutastic.core.suggest.write;

import dev.mutastic.core.bytecode.CompiledClass;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.setup.ModuleLayout;
import dev.mutastic.core.setup.TestSetup;
import dev.mutastic.core.suggest.script.Finding;
import dev.mutastic.core.suggest.script.Script;
import java.util.List;
import java.util.Optional;

/** Writes tests from class files and sources alone. Threads may share one. */
public final class TestWriter {
    private TestWriter() {}

    public static TestWriter of(
            ModuleLayout layout, List<TestSetup> setups, List<CompiledClass> main) {
        return new TestWriter();
    }

    /** The best class for a test of this mutant. */
    public Optional<Target> target(Mutant mutant, List<String> coveredBy) {
        return targets(mutant, coveredBy).stream().findFirst();
    }

    /** The best class, then those to try if its proof fails. */
    public List<Target> targets(Mutant mutant, List<String> coveredBy) {
        return List.of();
    }

    /** Whether code in the target may make these calls. */
    public boolean canWrite(Target target, Script script) {
        return false;
    }

    /** The test; none if the target cannot make the calls or tell the outcomes apart. */
    public Optional<Draft> write(Target target, Finding finding) {
        return Optional.empty();
    }
}
