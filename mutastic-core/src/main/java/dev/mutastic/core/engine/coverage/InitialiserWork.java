package dev.mutastic.core.engine.coverage;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a mutant does as classes are initialised, which can be tried without any test. */
public interface InitialiserWork {
    /** The classes whose initialisers run it, in the suite's order. */
    List<String> classes();

    /**
     * The tests that can see what it changed, or reach it later. Empty if any may.
     *
     * @param built what those initialisers built with the mutant in, by field
     */
    Optional<List<TestUnit>> seeing(Map<Integer, Long> built);
}
