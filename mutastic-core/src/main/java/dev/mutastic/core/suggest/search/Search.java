package dev.mutastic.core.suggest.search;

import dev.mutastic.core.bytecode.CompiledClass;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.setup.ModuleLayout;
import dev.mutastic.core.suggest.lab.Lab;
import dev.mutastic.core.suggest.script.Finding;
import dev.mutastic.core.suggest.script.Script;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds calls that tell mutants from the code as it is. For one thread at a time. */
public final class Search {
    /**
     * Prepares to search in one module.
     *
     * @param known all recorded scripts, which show how objects are built and what they are given
     */
    public Search(Lab lab, List<CompiledClass> main, ModuleLayout layout, List<Script> known) {}

    /**
     * The plainest finding within the budget.
     *
     * @param recorded the recorded scripts that reach the mutant
     */
    public Optional<Finding> find(
            Mutant mutant, List<Script> recorded, Predicate<Script> writable, Duration budget) {
        return Optional.empty();
    }
}
