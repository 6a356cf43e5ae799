package dev.mutastic.core.engine.policy;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.Trial;
import java.util.Collections;
import java.util.List;

/** Finds the cheapest conditions in which some tests meet the state that their suite gives them. */
public final class Covering {
    private Covering() {}

    /** For all the tests that reach the mutant, whether or not it could affect them. */
    public static Trial trial(MutantFacts mutant) {
        return mutant.coverage().annotation()
                ? new Trial(mutant.number(), Freshness.JVM, Selection.SUITE)
                        .with(Trial.Option.PLAIN)
                : trial(
                        mutant.tests(),
                        mutant.number(),
                        mutant.coverage().need(),
                        reaching(mutant));
    }

    public static Trial trial(TestUnits tests, int mutant, Freshness need, List<TestUnit> units) {
        if (need != Freshness.WARM
                || units.stream().anyMatch(unit -> unit.fragile() || unit.sharesObjects())) {
            return new Trial(
                    mutant, Collections.max(List.of(need, Freshness.LOADER)), Selection.SUITE);
        }
        return units.stream().anyMatch(unit -> unit.stores() || tests.state().isInvolved(unit))
                ? new Trial(mutant, Freshness.LOADER, Selection.of(tests.withHistory(units)))
                : new Trial(mutant, Freshness.WARM, Selection.of(units));
    }

    /** The tests that reach the mutant and have not been left out. */
    public static List<TestUnit> reaching(MutantFacts mutant) {
        return mutant.coverage().reaching().stream()
                .filter(unit -> !mutant.tests().isLeftOut(unit.id()))
                .toList();
    }
}
