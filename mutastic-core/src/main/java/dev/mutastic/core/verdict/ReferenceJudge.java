package dev.mutastic.core.verdict;

import dev.mutastic.core.coverage.Coverage;
import dev.mutastic.core.coverage.Freshness;
import dev.mutastic.core.coverage.TestUnit;
import dev.mutastic.core.trial.Selection;
import dev.mutastic.core.trial.Suite;
import dev.mutastic.core.trial.Trial;
import dev.mutastic.worker.protocol.Failure;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The check on every shortcut: a plainly mutated class in a fresh JVM, with no step counter. A
 * mutant is uncaught only once the whole suite has passed with it, in Surefire's order.
 */
final class ReferenceJudge implements Judge {
    private final Coverage coverage;
    private final FreshTrials fresh;

    ReferenceJudge(Suite suite, Controls controls, TestOrder order) {
        this.coverage = suite.coverage();
        this.fresh = new FreshTrials(suite, controls, order);
    }

    @Override
    public Optional<Failure> decide(Hearing hearing) throws FalseCatch {
        List<TestUnit> independent =
                coverage.reaching(hearing.number()).stream()
                        .filter(
                                unit ->
                                        !coverage.state().isReader(unit)
                                                && !coverage.sharesObjects(unit))
                        .toList();
        return fresh.decide(hearing, covering(hearing), independent);
    }

    @Override
    public Optional<Failure> decideAgain(Hearing hearing) throws FalseCatch {
        return fresh.decide(hearing, covering(hearing), List.of());
    }

    @Override
    public Trial covering(Hearing hearing) {
        return new Trial(
                hearing.number(), Freshness.JVM, Selection.SUITE, Set.of(Trial.Option.PLAIN));
    }
}
