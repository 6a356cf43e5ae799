package dev.mutastic.core.engine.policy;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.PlainTests;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.policy.TrialPlan.Stage;
import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.Trial;
import java.util.List;
import java.util.Optional;

/** The trial that {@link PlainTests} call for, once the switched classes have had their say. */
final class PlainStage {
    private PlainStage() {}

    /** Empty if that verdict stands. */
    static Optional<Stage> after(Step.Decide switched, MutantFacts mutant) {
        TestUnits tests = mutant.tests();
        PlainTests wanted = mutant.coverage().plain();
        List<TestUnit> plain =
                wanted.tests().stream().filter(unit -> !tests.isLeftOut(unit.id())).toList();
        if (switched.failure().isPresent()) {
            // The failure cut the plan short, so it takes the whole suite to make this a miss.
            List<TestUnit> failed = tests.withId(switched.failure().get().id);
            if (switched.failure().get().mayBeSlowness) {
                return Optional.of(stage(mutant, Selection.SUITE, failed));
            }
            List<TestUnit> doubted = plain.stream().filter(failed::contains).toList();
            return doubted.isEmpty()
                    ? Optional.empty()
                    : Optional.of(stage(mutant, Selection.SUITE, doubted));
        }
        if (plain.isEmpty()) {
            return Optional.empty();
        }
        List<TestUnit> units = tests.withHistory(plain);
        boolean all =
                wanted.wholeSuite()
                        || units.stream().anyMatch(unit -> unit.fragile() || unit.sharesObjects());
        return Optional.of(
                all
                        ? stage(mutant, Selection.SUITE, plain)
                        : stage(mutant, Selection.of(units), List.of()));
    }

    private static Stage stage(MutantFacts mutant, Selection selection, List<TestUnit> guesses) {
        return new Stage(
                new Trial(mutant.number(), Freshness.JVM, selection).with(Trial.Option.PLAIN),
                Reason.PLAIN_CLASSES,
                guesses.stream()
                        .filter(unit -> !mutant.tests().state().isReader(unit))
                        .filter(unit -> !unit.sharesObjects())
                        .toList());
    }
}
