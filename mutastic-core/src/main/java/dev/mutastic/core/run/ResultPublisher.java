package dev.mutastic.core.run;

import dev.mutastic.core.advice.diagnosis.Diagnosis.Miss;
import dev.mutastic.core.advice.oracle.Oracles;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.source.SourceMapper;
import dev.mutastic.events.AgentText;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.HeldMiss;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Tally;
import dev.mutastic.events.Why;
import dev.mutastic.events.model.Background;
import dev.mutastic.events.model.Notices;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Hands verdicts to a sink as events. That happens on a thread of its own, which first maps the
 * mutants to their sources while the tests start, so no worker waits for either. The result of a
 * miss is held while advice may add to it.
 */
final class ResultPublisher implements EngineListener, AutoCloseable {
    private final List<Mutant> mutants;
    private final @Nullable RunAdvice advice;

    /** By fingerprint, what advice made of the whys. */
    private final Map<String, Why> advised;

    private final Map<String, Miss> held = new LinkedHashMap<>();
    private final Notices notices;
    private final EventSink sink;
    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(
                    task -> {
                        Thread daemon = new Thread(task, "mutastic-events");
                        daemon.setDaemon(true);
                        return daemon;
                    });
    private final Object sinkLock = new Object();

    /** The last task in line. Each hands the mapped sources on, or a failure, to the next. */
    private CompletableFuture<MutantEvents> last;

    private boolean skippedPublished;
    private @Nullable RunPacing pacing;
    private int testsPassed;
    private long coverageMs;
    private final LatestResults latest = new LatestResults();

    ResultPublisher(
            RunRequest request,
            RunMutants chosen,
            Oracles oracles,
            @Nullable RunAdvice advice,
            Notices notices,
            EventSink sink) {
        this.advice = advice;
        this.advised = new HashMap<>();
        this.mutants = chosen.taken();
        this.notices = notices;
        this.sink = sink;
        this.last =
                CompletableFuture.supplyAsync(
                        () ->
                                new MutantEvents(
                                        request,
                                        chosen.all(),
                                        mutants.isEmpty()
                                                ? Map.of()
                                                : new SourceMapper(request.layout()).map(mutants),
                                        oracles),
                        thread);
    }

    /** For the same mutants once more, with the sources and the causes that another has found. */
    ResultPublisher(ResultPublisher finished, EventSink sink) {
        this.advice = null;
        this.advised = finished.advised;
        this.mutants = finished.mutants;
        this.notices = finished.notices;
        this.sink = sink;
        this.last = finished.last;
    }

    /** Lets the run be cut short. */
    void follow(RunPacing paced) {
        pacing = paced;
    }

    /** All that is known of an engine that was ended before it could say. */
    EngineSummary summarySoFar() {
        return new EngineSummary(
                Runtime.version().feature(),
                testsPassed,
                0,
                0,
                coverageMs,
                List.of(),
                List.of(),
                List.of(),
                Map.of());
    }

    @Override
    public void testsPassed(int tests, long millis) {
        notices.debug(tests + " tests passed with no mutant in, in " + millis + " ms");
        testsPassed = tests;
        coverageMs = millis;
        if (pacing != null) {
            pacing.testsPassed();
        }
        publishSkipped();
    }

    /** Early, so that progress counts only the work that is left, but not before the tests pass. */
    private synchronized void publishSkipped() {
        if (!skippedPublished) {
            skippedPublished = true;
            mutants.stream().filter(mutant -> mutant.skip() != null).forEach(this::skipped);
        }
    }

    private void skipped(Mutant mutant) {
        decided(mutant, Verdict.skipped(mutant.skip()));
    }

    @Override
    public void decided(Mutant mutant, Verdict verdict) {
        enqueue(mutant, events -> events.of(mutant, verdict));
    }

    @Override
    public void revised(Mutant mutant, Verdict verdict) {
        enqueue(mutant, events -> events.of(mutant, verdict).asRevision());
    }

    private synchronized void enqueue(Mutant mutant, Function<MutantEvents, MutantResult> result) {
        if (last.isCompletedExceptionally()) {
            Background.await(last);
        }
        last =
                last.thenApplyAsync(
                        events -> {
                            publishOrHold(mutant, result.apply(events));
                            return events;
                        },
                        thread);
    }

    /** The totals, once every mutant has been published. */
    synchronized LatestResults await() {
        publishSkipped();
        Background.await(last);
        if (advice != null) {
            for (Miss miss : advice.addTo(List.copyOf(held.values()))) {
                Optional.ofNullable(miss.result().get(MutantResult.WHY))
                        .ifPresent(why -> advised.put(miss.mutant().fingerprint(), why));
                publish(miss.result());
            }
        }
        Tally tally = latest.tally();
        if (tally.total() != mutants.size() && (pacing == null || !pacing.isCutShort())) {
            throw new IllegalStateException(
                    tally.total() + " verdicts came for " + mutants.size() + " mutants");
        }
        return latest;
    }

    @Override
    public void close() {
        synchronized (sinkLock) {
            thread.shutdownNow();
        }
    }

    private void publishOrHold(Mutant mutant, MutantResult result) {
        Miss revised = held.remove(mutant.fingerprint());
        if (revised != null) {
            publish(revised.result());
        }
        Why why = advised.get(mutant.fingerprint());
        if (advice == null || !advice.awaits(result)) {
            publish(why == null ? result : AgentText.renewed(result.with(MutantResult.WHY, why)));
            return;
        }
        held.put(mutant.fingerprint(), new Miss(mutant, result));
        synchronized (sinkLock) {
            if (!thread.isShutdown()) {
                sink.accept(HeldMiss.of(result));
            }
        }
    }

    private void publish(MutantResult result) {
        synchronized (sinkLock) {
            if (!thread.isShutdown()) {
                sink.accept(result);
                latest.record(result);
            }
        }
    }
}
