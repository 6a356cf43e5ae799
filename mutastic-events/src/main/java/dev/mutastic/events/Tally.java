package dev.mutastic.events;

import dev.mutastic.events.model.Status;
import dev.mutastic.events.model.Untried;
import org.jspecify.annotations.Nullable;

/** How many mutants ended each way, and the scores that follow. */
public record Tally(int killed, int survived, int timeout, int noCoverage, int ignored) {
    public static final Tally NONE = new Tally(0, 0, 0, 0, 0);

    public Tally plus(Status status) {
        return new Tally(
                killed + (status == Status.KILLED ? 1 : 0),
                survived + (status == Status.SURVIVED ? 1 : 0),
                timeout + (status == Status.TIMEOUT ? 1 : 0),
                noCoverage + (status == Status.NO_COVERAGE ? 1 : 0),
                ignored + (status == Status.IGNORED ? 1 : 0));
    }

    public Tally plus(Tally other) {
        return new Tally(
                killed + other.killed,
                survived + other.survived,
                timeout + other.timeout,
                noCoverage + other.noCoverage,
                ignored + other.ignored);
    }

    public Tally minus(Status status) {
        Tally one = NONE.plus(status);
        return new Tally(
                killed - one.killed,
                survived - one.survived,
                timeout - one.timeout,
                noCoverage - one.noCoverage,
                ignored - one.ignored);
    }

    /**
     * As a gate counts: with these of the skipped mutants missed, and so many unjudged ones too.
     */
    public Tally missing(Untried untried, int unjudged) {
        return new Tally(
                killed,
                survived + untried.count() + unjudged,
                timeout,
                noCoverage,
                ignored - untried.count());
    }

    /** Without the mutants that no test reaches, so that its score is the covered score. */
    public Tally reached() {
        return new Tally(killed, survived, timeout, 0, ignored);
    }

    public int caught() {
        return killed + timeout;
    }

    /** The mutants that some test reaches. */
    public int covered() {
        return caught() + survived;
    }

    /** The mutants that count: all but the skipped. */
    public int scored() {
        return covered() + noCoverage;
    }

    public int total() {
        return scored() + ignored;
    }

    public @Nullable Double score() {
        return caughtAsPercentOf(scored());
    }

    public @Nullable Double coveredScore() {
        return caughtAsPercentOf(covered());
    }

    /** How many more must be caught to reach a percentage: 0 once it is reached, unrounded. */
    public int shortOf(int threshold) {
        long needed = ((long) threshold * scored() + 99) / 100;
        return (int) Math.max(0, needed - caught());
    }

    /** To the nearest tenth, but never up to a whole number, which would look like a pass. */
    private @Nullable Double caughtAsPercentOf(int whole) {
        if (whole == 0) {
            return null;
        }
        long nearest = (2000L * caught() + whole) / (2L * whole);
        return (nearest % 10 == 0 ? 1000L * caught() / whole : nearest) / 10.0;
    }

    /** The score and the counts, as one sentence. */
    public String sentence() {
        return scored() == 0
                ? "No mutant was scored."
                : "Mutation score %s%%: %s caught, %s missed, %s not covered."
                        .formatted(score(), caught(), survived(), noCoverage());
    }
}
