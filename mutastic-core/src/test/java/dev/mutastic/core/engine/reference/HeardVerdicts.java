package dev.mutastic.core.engine.reference;

import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps the first verdicts by the name of the mutant's method. */
final class HeardVerdicts implements EngineListener {
    final Map<String, Verdict> decided = new HashMap<>();
    final List<Verdict> revised = new ArrayList<>();

    @Override
    public void testsPassed(int tests, long coverageMs) {}

    @Override
    public void decided(Mutant mutant, Verdict verdict) {
        decided.put(mutant.site().method().name, verdict);
    }

    @Override
    public void revised(Mutant mutant, Verdict verdict) {
        revised.add(verdict);
    }
}
