package dev.mutastic.core.suggest.lab;

import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.suggest.script.Script;
import java.util.List;
import java.util.Map;

/** The calls that some tests made into the main code. */
public final class Recording {
    /** Distinct, shortest first. */
    public List<Script> scripts() {
        return List.of();
    }

    /** Those whose last step reached the mutant's site, or failing that its method or class. */
    public List<Script> reaching(Mutant mutant) {
        return List.of();
    }

    /** The whole numbers passed to the mutant's method, ascending, by parameter name. */
    public Map<String, List<Long>> inputs(Mutant mutant) {
        return Map.of();
    }
}
