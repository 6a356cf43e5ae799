package dev.mutastic.events;

import java.util.Objects;

/**
 * Where a run's time went. The first four and the last three are wall time, and do not overlap. The
 * others are summed over the workers.
 *
 * @param startUpMs the check for an unchanged run, and the launch of the first test JVM
 * @param analysisMs reading the classes and finding their mutants
 * @param mutantsMs from the end of the coverage pass to the last verdict
 * @param freshStateMs trials in a new class loader or JVM, which also count under their verdicts
 * @param diagnosisMs tracing the tests of misses, to say why they missed
 * @param suggestMs finding and proving suggested tests
 * @param storeMs storing what an unchanged rerun will repeat
 */
public record Phases(
        long startUpMs,
        long analysisMs,
        long coverageMs,
        long mutantsMs,
        long caughtMs,
        long missedMs,
        long timedOutMs,
        long freshStateMs,
        Long diagnosisMs,
        Long suggestMs,
        Long storeMs) {
    /** The events of an earlier release lack the last three. */
    public Phases {
        diagnosisMs = Objects.requireNonNullElse(diagnosisMs, 0L);
        suggestMs = Objects.requireNonNullElse(suggestMs, 0L);
        storeMs = Objects.requireNonNullElse(storeMs, 0L);
    }

    /** For a run that did nothing after its last verdict. */
    public Phases(
            long startUpMs,
            long analysisMs,
            long coverageMs,
            long mutantsMs,
            long caughtMs,
            long missedMs,
            long timedOutMs,
            long freshStateMs) {
        this(
                startUpMs,
                analysisMs,
                coverageMs,
                mutantsMs,
                caughtMs,
                missedMs,
                timedOutMs,
                freshStateMs,
                0L,
                0L,
                0L);
    }

    /** Of two modules, one after the other. */
    public Phases plus(Phases other) {
        return new Phases(
                        startUpMs + other.startUpMs,
                        analysisMs + other.analysisMs,
                        coverageMs + other.coverageMs,
                        mutantsMs + other.mutantsMs,
                        caughtMs,
                        missedMs,
                        timedOutMs,
                        freshStateMs,
                        diagnosisMs + other.diagnosisMs,
                        suggestMs + other.suggestMs,
                        storeMs + other.storeMs)
                .withWorkOf(other);
    }

    /** Of two shards side by side: the slower one's wall time, and the work of both. */
    public Phases beside(Phases other) {
        return wallMs() >= other.wallMs() ? withWorkOf(other) : other.withWorkOf(this);
    }

    private long wallMs() {
        return startUpMs + analysisMs + coverageMs + mutantsMs + diagnosisMs + suggestMs + storeMs;
    }

    private Phases withWorkOf(Phases other) {
        return new Phases(
                startUpMs,
                analysisMs,
                coverageMs,
                mutantsMs,
                caughtMs + other.caughtMs,
                missedMs + other.missedMs,
                timedOutMs + other.timedOutMs,
                freshStateMs + other.freshStateMs,
                diagnosisMs,
                suggestMs,
                storeMs);
    }
}
