package dev.mutastic.aggregator.history;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.Event;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.Flip;
import dev.mutastic.events.LikelyFlaky;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.model.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Follows one module's run, compares it with the last, and stores it for the next. */
public final class RunHistory {
    private final StoredRuns stored;
    private final Map<String, KeptResult> verdicts = new HashMap<>();
    private final SuspectTests suspects = new SuspectTests();
    private @Nullable RunStarted started;

    public RunHistory(StoredRuns stored) {
        this.stored = stored;
    }

    /** A sink that passes a run's events on, the last with the comparison added. */
    public EventSink before(EventSink sink) {
        return event -> {
            follow(event);
            sink.accept(event instanceof RunFinished finished ? complete(finished) : event);
        };
    }

    private void follow(Event<?> event) {
        if (event instanceof RunStarted first) {
            started = first;
        } else if (event instanceof MutantResult mutant) {
            verdicts.put(mutant.get(MutantResult.FINGERPRINT), KeptResult.of(mutant));
            String unconfirmed = mutant.get(MutantResult.UNCONFIRMED_CATCH_BY);
            if (unconfirmed != null) {
                suspects.add(unconfirmed, mutant.id(), LikelyFlaky.Reason.CATCH_NOT_REPEATED);
            }
        }
    }

    /** The last event, with the comparison and the suspect tests added. */
    private RunFinished complete(RunFinished finished) {
        RunIdentity now = started == null ? null : started.get(RunStarted.IDENTITY);
        RunFinished compared =
                now == null || isShard() || finished.isCutShort()
                        ? finished
                        : stored.before(now)
                                .filter(last -> comparable(last.identity(), now))
                                .map(last -> compare(last, now, finished))
                                .orElse(finished);
        return compared.with(RunFinished.LIKELY_FLAKY, suspects.likelyFlaky())
                .with(
                        RunFinished.UNRELATED_CATCHES,
                        SuspectTests.unrelatedCatches(verdicts.values()));
    }

    /** A run that was cut short leaves the last whole one in place. */
    public void store(RecordedRun run) {
        if (started != null && !run.finished().isCutShort()) {
            Map<String, LastRun.Result> results = new HashMap<>();
            verdicts.forEach((fingerprint, verdict) -> results.put(fingerprint, verdict.result()));
            stored.store(started, results, run);
        }
    }

    /** All the shards of a run have one identity, and no two have the same mutants. */
    private boolean isShard() {
        return started != null && started.get(RunStarted.SHARE) != null;
    }

    /** The score of one part of a module says nothing of another's. */
    private static boolean comparable(RunIdentity last, RunIdentity now) {
        return last.operators().equals(now.operators())
                && (!now.partial() || last.settings().equals(now.settings()));
    }

    private RunFinished compare(LastRun last, RunIdentity now, RunFinished finished) {
        Double previousScore = last.finished().get(RunFinished.SCORE);
        if (previousScore == null) {
            return finished;
        }
        List<Flip> flips = flipsSince(last);
        // Other settings, dependencies or another JDK would explain a change without any flakiness.
        if (last.identity().equals(now)
                && last.finished().get(RunFinished.JDK).equals(finished.get(RunFinished.JDK))) {
            // A reused verdict is no new sighting.
            Set<String> reused =
                    verdicts.values().stream()
                            .filter(KeptResult::cached)
                            .map(KeptResult::id)
                            .collect(Collectors.toSet());
            flips.stream().filter(flip -> !reused.contains(flip.id())).forEach(this::blame);
        }
        return finished.with(RunFinished.PREVIOUS_SCORE, previousScore)
                .with(RunFinished.PREVIOUS_COUNTS, last.finished().tally())
                .with(RunFinished.SAME_CODE_AS_LAST_RUN, last.identity().code().equals(now.code()))
                .with(RunFinished.SAME_MUTASTIC_AS_LAST_RUN, last.identity().sameMutasticAs(now))
                .with(RunFinished.CHANGED_SINCE_LAST_RUN, flips);
    }

    private List<Flip> flipsSince(LastRun last) {
        List<Flip> flips = new ArrayList<>();
        verdicts.forEach(
                (fingerprint, verdict) -> {
                    LastRun.Result before = last.results().get(fingerprint);
                    LastRun.Result after = verdict.result();
                    if (before != null && before.status().caught() != after.status().caught()) {
                        LastRun.Result caught = after.status().caught() ? after : before;
                        flips.add(
                                new Flip(
                                        verdict.id(),
                                        before.status(),
                                        after.status(),
                                        caught.caughtBy()));
                    }
                });
        flips.sort(Comparator.comparing(Flip::id));
        return flips;
    }

    private void blame(Flip flip) {
        String test = flip.caughtBy();
        if (test != null && flip.before() != Status.IGNORED && flip.after() != Status.IGNORED) {
            suspects.add(test, flip.id(), LikelyFlaky.Reason.CHANGED_SINCE_LAST_RUN);
        }
    }
}
