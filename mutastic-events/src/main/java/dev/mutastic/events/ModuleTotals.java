package dev.mutastic.events;

import dev.mutastic.events.model.Untried;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One module's part of a merged run. The counts and scores mean what they do in {@link
 * RunFinished}.
 *
 * @param module {@code groupId:artifactId}
 * @param threshold the module's own, if it was judged by one
 * @param passed whether it reached that
 */
public record ModuleTotals(
        String module,
        int mutants,
        int killed,
        int survived,
        int timeout,
        int noCoverage,
        int ignored,
        @Nullable Double score,
        @Nullable Double coveredScore,
        int tests,
        long durationMs,
        @Nullable Integer threshold,
        @Nullable Boolean passed) {
    public ModuleTotals {
        Objects.requireNonNull(module, "module");
    }

    public static ModuleTotals of(String module, Tally tally, int tests, long durationMs) {
        return new ModuleTotals(
                module,
                tally.total(),
                tally.killed(),
                tally.survived(),
                tally.timeout(),
                tally.noCoverage(),
                tally.ignored(),
                tally.score(),
                tally.coveredScore(),
                tests,
                durationMs,
                null,
                null);
    }

    public ModuleTotals judgedBy(int own, Untried untried) {
        return new ModuleTotals(
                module,
                mutants,
                killed,
                survived,
                timeout,
                noCoverage,
                ignored,
                score,
                coveredScore,
                tests,
                durationMs,
                own,
                tally().missing(untried).shortOf(own) == 0);
    }

    public Tally tally() {
        return new Tally(killed, survived, timeout, noCoverage, ignored);
    }
}
