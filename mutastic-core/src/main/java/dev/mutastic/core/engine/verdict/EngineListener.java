package dev.mutastic.core.engine.verdict;

import dev.mutastic.core.mutants.Mutant;

/** Hears of an engine's progress. Calls come from several threads, but one at a time. */
public interface EngineListener {
    EngineListener NONE =
            new EngineListener() {
                @Override
                public void testsPassed(int tests, long coverageMs) {}

                @Override
                public void decided(Mutant mutant, Verdict verdict) {}

                @Override
                public void revised(Mutant mutant, Verdict verdict) {}
            };

    /** The tests passed with no mutant in, and the mutants start now. */
    void testsPassed(int tests, long coverageMs);

    /** Called once for each mutant. */
    void decided(Mutant mutant, Verdict verdict);

    /** Replaces a mutant's verdict. Called at most once for each, after all have been decided. */
    void revised(Mutant mutant, Verdict verdict);
}
