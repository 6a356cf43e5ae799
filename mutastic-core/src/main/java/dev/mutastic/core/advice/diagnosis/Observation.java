package dev.mutastic.core.advice.diagnosis;

import dev.mutastic.core.advice.oracle.Assertions;
import dev.mutastic.core.advice.why.Causes;
import dev.mutastic.core.advice.why.LikelyCause;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Why;
import dev.mutastic.events.model.Notices;
import java.util.List;

/** Gives each missed mutant its cause, from the traces that {@link Tracings} took. */
public final class Observation implements Diagnosis {
    private final RunRequest request;

    public Observation(RunRequest request) {
        this.request = request;
    }

    /**
     * The same results in the same order, each with the why that a thorough look gives.
     *
     * @param results of the request's module, from a run on the code as it is
     */
    public static List<MutantResult> addTo(
            RunRequest request,
            Notices notices,
            Assertions assertions,
            List<MutantResult> results) {
        List<CompiledClass> classes = CompiledClasses.read(request.layout().classes());
        List<Miss> traced =
                new Tracings(request, notices, assertions, false)
                        .of(classes, StoredMisses.findAgain(request, classes, results));
        return StoredMisses.update(results, new Observation(request).of(classes, traced));
    }

    @Override
    public List<Miss> of(List<CompiledClass> classes, List<Miss> misses) {
        Causes causes = new Causes(request.layout(), classes, request.commands().tool());
        return misses.stream().map(miss -> explained(miss, causes)).toList();
    }

    private static Miss explained(Miss miss, Causes causes) {
        MutantResult result = miss.result();
        Why known = result.get(MutantResult.WHY);
        if (known == null || known.isShown() || miss.traces().isEmpty()) {
            return miss;
        }
        Why why =
                causes.of(miss.mutant(), result.mutation(), miss.traces(), miss.differedIn().size())
                        .map(traced -> Causes.withHint(traced, known.oracle()))
                        .orElseGet(() -> LikelyCause.afterFailed(miss.traces(), known));
        return miss.with(result.with(MutantResult.WHY, why));
    }
}
