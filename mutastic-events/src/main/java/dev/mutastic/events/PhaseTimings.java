package dev.mutastic.events;

/**
 * How the time spent on mutants divides between their first results and the survivor tail.
 *
 * @param tailFraction the tail's share of the two, from 0 to 1
 * @param tailDominated whether that share is above the threshold
 */
public record PhaseTimings(
        long mainLoopMs, long survivorTailMs, double tailFraction, boolean tailDominated) {

    /** For a stream that names no threshold. */
    public static final double USUAL_THRESHOLD = 0.5;

    public static PhaseTimings of(long mainLoopMs, long survivorTailMs, double threshold) {
        double fraction =
                survivorTailMs == 0 ? 0 : (double) survivorTailMs / (mainLoopMs + survivorTailMs);
        return new PhaseTimings(mainLoopMs, survivorTailMs, fraction, fraction > threshold);
    }

    /** The sum, which is not tail-dominated until it is {@linkplain #judgedBy judged}. */
    public PhaseTimings plus(PhaseTimings other) {
        return of(mainLoopMs + other.mainLoopMs, survivorTailMs + other.survivorTailMs, 1);
    }

    public PhaseTimings judgedBy(double threshold) {
        return of(mainLoopMs, survivorTailMs, threshold);
    }
}
