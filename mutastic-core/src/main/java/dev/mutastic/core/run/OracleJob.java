package dev.mutastic.core.run;

import dev.mutastic.core.advice.oracle.OracleAnalysis;
import dev.mutastic.core.advice.oracle.OracleSettings;
import dev.mutastic.core.advice.oracle.Oracles;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.events.OraclesFinished;
import dev.mutastic.events.model.Background;
import dev.mutastic.events.model.Notices;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A run's oracle analysis, on a thread of its own while the tests start. It never fails the run.
 */
final class OracleJob implements Oracles {
    private final CompletableFuture<Optional<OracleAnalysis>> analysis;
    private final Notices notices;

    /**
     * @param settings null for a run that does without
     */
    OracleJob(
            RunRequest request,
            List<CompiledClass> classes,
            @Nullable OracleSettings settings,
            Notices notices) {
        this.notices = notices;
        this.analysis =
                settings == null
                        ? CompletableFuture.completedFuture(Optional.empty())
                        : CompletableFuture.supplyAsync(
                                        () -> Optional.of(analyse(request, classes, settings)),
                                        new Background("mutastic-oracles"))
                                .exceptionally(this::giveUp);
    }

    Optional<OraclesFinished> findings() {
        return analysis.join().map(OracleAnalysis::findings);
    }

    @Override
    public Optional<String> hint(Mutant mutant, List<String> coveredBy) {
        try {
            return analysis.join().flatMap(done -> done.hint(mutant, coveredBy));
        } catch (RuntimeException e) {
            notices.debug("No oracle hint for " + mutant.id() + ": " + e);
            return Optional.empty();
        }
    }

    private OracleAnalysis analyse(
            RunRequest request, List<CompiledClass> classes, OracleSettings settings) {
        long start = System.nanoTime();
        OracleAnalysis done =
                OracleAnalysis.of(request.layout(), classes, request.testSetups(), settings);
        notices.debug("oracle analysis took " + (System.nanoTime() - start) / 1_000_000 + " ms");
        return done;
    }

    private Optional<OracleAnalysis> giveUp(Throwable failure) {
        notices.warn(
                "The tests' assertions could not be read, so this run grades no test. No verdict depends on that.\n"
                        + failure.getMessage());
        return Optional.empty();
    }
}
