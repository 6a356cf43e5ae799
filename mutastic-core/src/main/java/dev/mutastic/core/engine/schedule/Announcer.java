package dev.mutastic.core.engine.schedule;

import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import dev.mutastic.events.model.Status;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Tells a listener of each first verdict, and of those that have changed since. Thread-safe. */
final class Announcer {
    /** Enough to see a change by, without keeping every list of tests. */
    private record Gist(Status status, int coveredBy, Verdict.Rechecked rechecked) {
        Gist(Verdict verdict) {
            this(verdict.status(), verdict.coveredBy().size(), verdict.rechecked());
        }
    }

    private final Function<MutantProgress, Verdict> verdicts;
    private final EngineListener listener;
    private final Map<MutantProgress, Gist> told = new HashMap<>();

    Announcer(Function<MutantProgress, Verdict> verdicts, EngineListener listener) {
        this.verdicts = verdicts;
        this.listener = listener;
    }

    /** A false catch is only ever named in a revision, so one known by now leads to one. */
    Verdict first(MutantProgress mutant) {
        Verdict known = verdicts.apply(mutant);
        Verdict verdict = known.with(known.rechecked().withoutFalseCatch(), known.differedIn());
        synchronized (this) {
            told.put(mutant, new Gist(verdict));
            listener.decided(mutant.mutant(), verdict);
        }
        return known;
    }

    synchronized boolean hasTold(MutantProgress mutant) {
        return told.containsKey(mutant);
    }

    /** For a catch that proved false when there was no time left. An event cannot be taken back. */
    synchronized void reviseToUntried(MutantProgress mutant) {
        listener.revised(
                mutant.mutant(),
                Verdict.skipped(
                        new Skip(
                                SkipKind.UNVIABLE,
                                "a flaky test caught it, and the run ended before it was tried again")));
    }

    synchronized void reviseIfChanged(MutantProgress mutant) {
        Verdict verdict = verdicts.apply(mutant);
        if (!new Gist(verdict).equals(told.get(mutant))) {
            listener.revised(mutant.mutant(), verdict);
        }
    }
}
