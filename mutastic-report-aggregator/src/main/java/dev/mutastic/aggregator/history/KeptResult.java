package dev.mutastic.aggregator.history;

import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.FailureOrigin;
import org.jspecify.annotations.Nullable;

/**
 * The little that is kept in memory of each mutant's result.
 *
 * @param method the method as people see it, which takes in its lambdas
 * @param thrownByTest the exception that caught it, if the test's own code threw that
 */
record KeptResult(
        String id,
        LastRun.Result result,
        String method,
        @Nullable String thrownByTest,
        boolean cached) {
    static KeptResult of(MutantResult mutant) {
        boolean byTest = mutant.get(MutantResult.FAILURE_ORIGIN) == FailureOrigin.TEST;
        Location location = mutant.location();
        return new KeptResult(
                mutant.id(),
                new LastRun.Result(mutant.status(), mutant.get(MutantResult.CAUGHT_BY)),
                byTest
                        ? location.file()
                                + " "
                                + location.methodInWords().replace("a lambda in ", "")
                        : "",
                byTest ? mutant.get(MutantResult.CAUGHT_WITH) : null,
                mutant.get(MutantResult.CACHED) != null);
    }
}
