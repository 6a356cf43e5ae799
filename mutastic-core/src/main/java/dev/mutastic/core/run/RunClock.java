package dev.mutastic.core.run;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.mutastic.events.Phases;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.Status;

/** Times one run and its phases. A phase that the run never ends took no time. */
final class RunClock {
    private final long start = System.nanoTime();
    private long lastLap = start;
    private long startUpMs;
    private long analysisMs;
    private long verdictsMs;

    private long diagnosisMs;
    private long suggestMs;
    private long storeMs;

    void startedUp() {
        startUpMs = lap();
    }

    void analysed() {
        analysisMs = lap();
    }

    /** Tracing on the engine's JVMs has come before this, and is no part of it. */
    void decided() {
        verdictsMs = lap() - diagnosisMs;
    }

    long nanosSoFar() {
        return System.nanoTime() - start;
    }

    void diagnosing(Runnable work) {
        diagnosisMs += timed(work);
    }

    void suggesting(Runnable work) {
        suggestMs += timed(work);
    }

    void storing(Runnable work) {
        storeMs += timed(work);
    }

    /** Done last, so that stored events hold no time of the run that stored them. */
    RunFinished stamp(RunFinished finished, LatestResults latest, long freshStateNanos) {
        long coverageMs = finished.get(RunFinished.COVERAGE_MS);
        Phases phases =
                new Phases(
                        startUpMs,
                        analysisMs,
                        coverageMs,
                        verdictsMs - coverageMs,
                        latest.spentOn(Status.KILLED),
                        latest.spentOn(Status.SURVIVED) + latest.spentOn(Status.NO_COVERAGE),
                        latest.spentOn(Status.TIMEOUT),
                        NANOSECONDS.toMillis(freshStateNanos),
                        diagnosisMs,
                        suggestMs,
                        storeMs);
        return finished.with(RunFinished.PHASES, phases)
                .with(RunFinished.DURATION_MS, NANOSECONDS.toMillis(System.nanoTime() - start));
    }

    private long lap() {
        long before = lastLap;
        lastLap = System.nanoTime();
        return NANOSECONDS.toMillis(lastLap - before);
    }

    private static long timed(Runnable work) {
        long before = System.nanoTime();
        work.run();
        return NANOSECONDS.toMillis(System.nanoTime() - before);
    }
}
