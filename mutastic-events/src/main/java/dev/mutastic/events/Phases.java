package dev.mutastic.events;

/**
 * Where a run's time went. The first four are wall time, and follow one another. The others are
 * summed over the workers.
 *
 * @param startUpMs the check for an unchanged run, and the launch of the first test JVM
 * @param analysisMs reading the classes and finding their mutants
 * @param mutantsMs from the end of the coverage pass to the last verdict
 * @param freshStateMs trials in a new class loader or JVM, which also count under their verdicts
 */
public record Phases(
        long startUpMs,
        long analysisMs,
        long coverageMs,
        long mutantsMs,
        long caughtMs,
        long missedMs,
        long timedOutMs,
        long freshStateMs) {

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
                        freshStateMs)
                .withWorkOf(other);
    }

    /** Of two shards side by side: the slower one's wall time, and the work of both. */
    public Phases beside(Phases other) {
        return wallMs() >= other.wallMs() ? withWorkOf(other) : other.withWorkOf(this);
    }

    private long wallMs() {
        return startUpMs + analysisMs + coverageMs + mutantsMs;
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
                freshStateMs + other.freshStateMs);
    }
}
