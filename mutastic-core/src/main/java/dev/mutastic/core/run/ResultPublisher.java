package dev.mutastic.core.run;

import dev.mutastic.core.advice.diagnosis.Diagnosis;
import dev.mutastic.core.advice.diagnosis.Diagnosis.Miss;
import dev.mutastic.core.advice.oracle.Oracles;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.source.SourceMapper;
import dev.mutastic.core.project.Deadline;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Tally;
import dev.mutastic.events.model.Background;
import dev.mutastic.events.model.Notices;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Hands verdicts to a sink as events. That happens on a thread of its own, which first maps the
 * mutants to their sources while the tests start, so no worker waits for either. If there are
 * diagnoses, the result of a miss is held until they have added to it.
 */
final class ResultPublisher implements EngineListener, AutoCloseable {
    private final List<Mutant> mutants;
    private final List<Diagnosis> diagnoses;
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
            List<Diagnosis> diagnoses,
            Notices notices,
            EventSink sink) {
        this.diagnoses = diagnoses;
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

    /** For the same mutants once more, with the sources that another has mapped. */
    ResultPublisher(ResultPublisher finished, EventSink sink) {
        this.diagnoses = List.of();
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
        enqueue(mutant, verdict, events -> events.of(mutant, verdict));
    }

    @Override
    public void revised(Mutant mutant, Verdict verdict) {
        enqueue(mutant, verdict, events -> events.of(mutant, verdict).asRevision());
    }

    private synchronized void enqueue(
            Mutant mutant, Verdict verdict, Function<MutantEvents, MutantResult> result) {
        if (last.isCompletedExceptionally()) {
            Background.await(last);
        }
        last =
                last.thenApplyAsync(
                        events -> {
                            publishOrHold(mutant, verdict, result.apply(events));
                            return events;
                        },
                        thread);
    }

    /** The totals, once every mutant has been published. */
    synchronized LatestResults await(List<CompiledClass> classes) {
        publishSkipped();
        Background.await(last);
        List<Miss> misses = List.copyOf(held.values());
        for (Diagnosis diagnosis : diagnoses) {
            misses = diagnose(diagnosis, classes, misses);
        }
        misses.forEach(miss -> publish(miss.result()));
        Tally tally = latest.tally();
        if (tally.total() != mutants.size() && (pacing == null || !pacing.isCutShort())) {
            throw new IllegalStateException(
                    tally.total() + " verdicts came for " + mutants.size() + " mutants");
        }
        return latest;
    }

    /** Past the deadline, the misses go out as they are. */
    private List<Miss> diagnose(
            Diagnosis diagnosis, List<CompiledClass> classes, List<Miss> misses) {
        if (pacing == null) {
            return diagnosis.of(classes, misses);
        }
        Deadline deadline = pacing.deadline();
        try {
            deadline.check();
            return diagnosis.of(classes, misses);
        } catch (RuntimeException e) {
            deadline.excuse(e);
            notices.info("The run ended before it could look into its misses.");
            return misses;
        }
    }

    @Override
    public void close() {
        synchronized (sinkLock) {
            thread.shutdownNow();
        }
    }

    private void publishOrHold(Mutant mutant, Verdict verdict, MutantResult result) {
        Miss revised = held.remove(mutant.fingerprint());
        if (revised != null) {
            publish(revised.result());
        }
        if (!diagnoses.isEmpty() && Miss.is(result)) {
            held.put(
                    mutant.fingerprint(),
                    new Miss(mutant, result, verdict.differedIn(), List.of()));
        } else {
            publish(result);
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
