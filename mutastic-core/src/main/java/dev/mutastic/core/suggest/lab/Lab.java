package dev.mutastic.core.suggest.lab;

import dev.mutastic.core.bytecode.CompiledClass;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.setup.EngineSettings;
import dev.mutastic.core.setup.ModuleLayout;
import dev.mutastic.core.setup.TestSetup;
import dev.mutastic.core.suggest.script.Script;
import java.util.List;
import java.util.function.BiPredicate;
import org.objectweb.asm.tree.MethodNode;

/** One worker in which scripts are recorded and run. For one thread at a time. */
public final class Lab implements AutoCloseable {
    private Lab() {}

    /** Starts booting the worker. */
    public static Lab open(ModuleLayout layout, List<TestSetup> setups, EngineSettings settings) {
        return new Lab();
    }

    /** Comes once, before anything is recorded or compared. */
    public void load(List<CompiledClass> main, List<Mutant> mutants) {}

    /**
     * Says which of the project's accessors later comparisons may call to read state back. Until
     * then, any public one may be.
     */
    public void readBackWith(BiPredicate<CompiledClass, MethodNode> allowed) {}

    /** Runs these tests ({@code Class#method}, or a class alone) once, with no mutant in. */
    public Recording record(List<String> tests) {
        return new Recording();
    }

    /** One comparison for each script, in their order. */
    public List<Comparison> compare(Mutant mutant, List<Script> scripts) {
        return scripts.stream().map(Comparison::discarded).toList();
    }

    @Override
    public void close() {}
}
