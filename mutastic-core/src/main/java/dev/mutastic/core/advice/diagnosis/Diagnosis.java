package dev.mutastic.core.advice.diagnosis;

import dev.mutastic.core.advice.trace.Trace;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.events.AgentText;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Why;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * A closer look at the mutants that no test caught, once every verdict is in. It adds to their
 * results, and neither changes a verdict nor fails.
 */
public interface Diagnosis {
    /**
     * A missed or uncovered mutant, and what is known of it so far.
     *
     * @param traces of some or all of its tests, once {@link Tracings} has run
     */
    record Miss(Mutant mutant, MutantResult result, List<Trace> traces) {
        public Miss(Mutant mutant, MutantResult result) {
            this(mutant, result, List.of());
        }

        /** The tests in which it may compute something else, cheapest first. */
        List<String> differedIn() {
            List<String> known = result.get(MutantResult.DIFFERED_IN);
            // The reference mode knows only which tests reach it.
            return known != null || hasCause(result)
                    ? Objects.requireNonNullElse(known, List.of())
                    : result.coveredBy();
        }

        /**
         * Whether no trace could add to its why, as it is shown or the mutant is not a missed one.
         */
        public static boolean hasCause(MutantResult result) {
            Why why = result.get(MutantResult.WHY);
            return why == null || why.isShown();
        }

        Miss with(List<Trace> taken) {
            return new Miss(mutant, result, List.copyOf(taken));
        }

        public static boolean is(MutantResult result) {
            return result.status().uncaught();
        }

        public Miss with(MutantResult richer) {
            return new Miss(mutant, AgentText.renewed(richer), traces);
        }
    }

    /** The same misses, in the same order. */
    List<Miss> of(List<CompiledClass> classes, List<Miss> misses);

    /** The same for some of the misses, with the others left as they are. */
    default Diagnosis only(Predicate<MutantResult> wanted) {
        return (classes, misses) -> {
            List<Miss> some = misses.stream().filter(miss -> wanted.test(miss.result())).toList();
            Map<String, Miss> richer = new HashMap<>();
            if (!some.isEmpty()) {
                of(classes, some).forEach(miss -> richer.put(miss.mutant().fingerprint(), miss));
            }
            return misses.stream()
                    .map(miss -> richer.getOrDefault(miss.mutant().fingerprint(), miss))
                    .toList();
        };
    }
}
