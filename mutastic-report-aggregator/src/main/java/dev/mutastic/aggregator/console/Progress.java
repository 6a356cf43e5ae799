package dev.mutastic.aggregator.console;

import dev.mutastic.events.Tally;
import dev.mutastic.events.model.Status;

/** How far a run has come, and about how long the rest will take. Times are from its start. */
final class Progress {
    private static final int BAR_WIDTH = 16;
    private static final int ENOUGH_TO_ESTIMATE = 5;

    private final int total;
    private Tally tally = Tally.NONE;
    private long firstTriedAt;
    private long endsAt = -1;

    Progress(int total) {
        this.total = total;
    }

    synchronized void add(Status status, long now) {
        if (tally.covered() == 0) {
            firstTriedAt = now;
        }
        tally = tally.plus(status);
    }

    /** The engine's forecast, which weighs each waiting mutant, replaces the pace so far. */
    synchronized void expect(long millisLeft, long now) {
        endsAt = now + millisLeft;
    }

    synchronized void revise(Status before, Status after) {
        tally = tally.minus(before).plus(after);
    }

    /** For a terminal. It fits in 80 columns, since a line that wraps cannot be drawn again. */
    synchronized String bar(long now) {
        if (tally.total() == 0) {
            return plain(now);
        }
        int filled = (int) ((long) BAR_WIDTH * tally.total() / Math.max(total, tally.total()));
        String line =
                "["
                        + "#".repeat(filled)
                        + "-".repeat(BAR_WIDTH - filled)
                        + "] "
                        + tally.total()
                        + "/"
                        + total
                        + counts()
                        + estimate(now);
        return line.substring(0, Math.min(line.length(), 79));
    }

    synchronized String plain(long now) {
        if (tally.total() == 0) {
            return "running the tests with no mutant in, " + ConsoleWords.time(now);
        }
        // These are done first, and without them the counts would not add up.
        int untried = tally.total() - tally.covered();
        return tally.total()
                + " of "
                + total
                + " mutants done"
                + counts()
                + (untried == 0 ? "" : ", " + untried + " not covered or skipped")
                + estimate(now);
    }

    private String counts() {
        return ": " + tally.caught() + " caught, " + tally.survived() + " missed";
    }

    private String estimate(long now) {
        int left = total - tally.total();
        if (endsAt >= 0 && left > 0) {
            return ", about " + ConsoleWords.time(endsAt - now) + " left";
        }
        if (tally.covered() < ENOUGH_TO_ESTIMATE || left <= 0) {
            return "";
        }
        // Skipped and uncovered mutants cost nothing, so they say nothing of the pace.
        return ", about "
                + ConsoleWords.time((now - firstTriedAt) * left / (tally.covered() - 1))
                + " left";
    }
}
