package dev.mutastic.core.verdict;

import dev.mutastic.core.coverage.Coverage;
import dev.mutastic.core.coverage.Freshness;
import dev.mutastic.core.coverage.SharedState;
import dev.mutastic.core.coverage.TestUnit;
import dev.mutastic.core.trial.Selection;
import dev.mutastic.core.trial.Suite;
import dev.mutastic.core.trial.Trial;
import java.util.Collections;
import java.util.List;

/** Finds the cheapest conditions in which some tests meet the state that their suite gives them. */
final class Covering {
    private Covering() {}

    static Trial trial(Suite suite, int mutant, Freshness need, List<TestUnit> units) {
        Coverage coverage = suite.coverage();
        if (need != Freshness.WARM
                || units.stream()
                        .anyMatch(unit -> unit.fragile() || coverage.sharesObjects(unit))) {
            return new Trial(
                    mutant, Collections.max(List.of(need, Freshness.LOADER)), Selection.SUITE);
        }
        SharedState state = coverage.state();
        return units.stream().anyMatch(unit -> state.isReader(unit) || state.isWriter(unit))
                ? new Trial(mutant, Freshness.LOADER, Selection.of(coverage.withHistory(units)))
                : new Trial(mutant, Freshness.WARM, Selection.of(units));
    }

    /** The units that reach the mutant and have not been left out. */
    static List<TestUnit> units(Suite suite, int mutant) {
        return suite.coverage().reaching(mutant).stream()
                .filter(unit -> !suite.isLeftOut(unit.id()))
                .toList();
    }
}
