package dev.mutastic.core.verdict;

import dev.mutastic.core.model.Status;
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

    private final Function<Docket, Verdict> verdicts;
    private final EngineListener listener;
    private final Map<Docket, Gist> told = new HashMap<>();

    Announcer(Function<Docket, Verdict> verdicts, EngineListener listener) {
        this.verdicts = verdicts;
        this.listener = listener;
    }

    /** A false catch is only ever named in a revision, so one known by now leads to one. */
    Verdict first(Docket docket) {
        Verdict known = verdicts.apply(docket);
        Verdict verdict = known.with(known.rechecked().withoutFalseCatch(), known.differedIn());
        synchronized (this) {
            told.put(docket, new Gist(verdict));
            listener.decided(docket.mutant(), verdict);
        }
        return known;
    }

    synchronized void reviseIfChanged(Docket docket) {
        Verdict verdict = verdicts.apply(docket);
        if (!new Gist(verdict).equals(told.get(docket))) {
            listener.revised(docket.mutant(), verdict);
        }
    }
}
