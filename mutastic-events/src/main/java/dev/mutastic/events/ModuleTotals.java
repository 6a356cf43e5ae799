package dev.mutastic.events;

import dev.mutastic.events.model.Untried;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One module's part of a merged run. The counts and scores mean what they do in {@link
 * RunFinished}.
 *
 * @param module {@code groupId:artifactId}
 * @param threshold the module's own, if it was judged by one
 * @param coveredThreshold the same for its covered score
 * @param passed whether it reached those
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
        @Nullable Integer unjudged,
        @Nullable Integer threshold,
        @Nullable Integer coveredThreshold,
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
                null,
                null,
                null);
    }

    public ModuleTotals leaving(int unjudgedMutants) {
        return with(
                unjudgedMutants == 0 ? null : unjudgedMutants, threshold, coveredThreshold, passed);
    }

    public int unjudgedCount() {
        return Objects.requireNonNullElse(unjudged, 0);
    }

    /** 0 stands for no threshold. */
    public ModuleTotals judgedBy(int own, int ownCovered, Untried untried) {
        Tally gated = tally().missing(untried, unjudgedCount());
        return with(
                unjudged,
                own == 0 ? null : own,
                ownCovered == 0 ? null : ownCovered,
                gated.shortOf(own) == 0 && gated.reached().shortOf(ownCovered) == 0);
    }

    /** Its own thresholds, such as {@code 80% and 90% covered}. */
    public String thresholdsInWords() {
        return Stream.of(
                        threshold == null ? "" : threshold + "%",
                        coveredThreshold == null ? "" : coveredThreshold + "% covered")
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(" and "));
    }

    private ModuleTotals with(
            @Nullable Integer left,
            @Nullable Integer own,
            @Nullable Integer ownCovered,
            @Nullable Boolean verdict) {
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
                left,
                own,
                ownCovered,
                verdict);
    }

    public Tally tally() {
        return new Tally(killed, survived, timeout, noCoverage, ignored);
    }
}
