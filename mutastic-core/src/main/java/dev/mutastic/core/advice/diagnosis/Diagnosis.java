package dev.mutastic.core.advice.diagnosis;

import dev.mutastic.core.advice.trace.Trace;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.events.AgentText;
import dev.mutastic.events.MutantResult;
import java.util.List;

/**
 * A closer look at the mutants that no test caught, once every verdict is in. It adds to their
 * results, and neither changes a verdict nor fails.
 */
public interface Diagnosis {
    /**
     * A missed or uncovered mutant, and what is known of it so far.
     *
     * @param differedIn the tests in which it may compute something else, cheapest first
     * @param traces of some or all of those, once {@link Tracings} has run
     */
    record Miss(Mutant mutant, MutantResult result, List<String> differedIn, List<Trace> traces) {
        /** With no verdict at hand, any test that reaches it may be one in which it differs. */
        Miss(Mutant mutant, MutantResult result) {
            this(mutant, result, result.coveredBy(), List.of());
        }

        public static boolean is(MutantResult result) {
            return result.status().uncaught();
        }

        /** With more in its result, and the words for an agent to match. */
        public Miss with(MutantResult richer) {
            return new Miss(
                    mutant,
                    richer.get(MutantResult.RENDERED) == null
                            ? richer
                            : richer.with(MutantResult.RENDERED, AgentText.entry(richer)),
                    differedIn,
                    traces);
        }
    }

    /** The same misses, in the same order. */
    List<Miss> of(List<CompiledClass> classes, List<Miss> misses);
}
