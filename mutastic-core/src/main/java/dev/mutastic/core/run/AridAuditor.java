package dev.mutastic.core.run;

import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.AridAudit;
import dev.mutastic.events.EquivalentAudit;
import dev.mutastic.events.model.FailureOrigin;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Keeps the verdicts of skipped mutants for the audit, and passes on only those of the others. */
final class AridAuditor implements EngineListener {
    private final EngineListener scored;
    private final Map<String, AridAudit> byFingerprint = new LinkedHashMap<>();
    private final Map<String, EquivalentAudit> proven = new LinkedHashMap<>();

    AridAuditor(EngineListener scored) {
        this.scored = scored;
    }

    @Override
    public void testsPassed(int tests, long coverageMs) {
        scored.testsPassed(tests, coverageMs);
    }

    @Override
    public void decided(Mutant mutant, Verdict verdict) {
        if (mutant.skip() == null) {
            scored.decided(mutant, verdict);
        } else {
            note(mutant, verdict);
        }
    }

    @Override
    public void revised(Mutant mutant, Verdict verdict) {
        if (mutant.skip() == null) {
            scored.revised(mutant, verdict);
        } else {
            note(mutant, verdict);
        }
    }

    synchronized AridAudit audit() {
        return byFingerprint.values().stream().reduce(AridAudit.NONE, AridAudit::plus);
    }

    synchronized EquivalentAudit proofs() {
        return proven.values().stream().reduce(EquivalentAudit.NONE, EquivalentAudit::plus);
    }

    private synchronized void note(Mutant mutant, Verdict verdict) {
        Skip skip = mutant.skip();
        if (skip != null && skip.kind() == SkipKind.EQUIVALENT) {
            String where =
                    "%s in %s, line %d"
                            .formatted(mutant.id(), methodOf(mutant.site()), mutant.site().line());
            proven.put(
                    mutant.fingerprint(),
                    switch (verdict.status()) {
                        case KILLED, TIMEOUT -> new EquivalentAudit(1, 0, List.of(where));
                        case SURVIVED -> new EquivalentAudit(1, 0, List.of());
                        case NO_COVERAGE -> new EquivalentAudit(1, 1, List.of());
                        case IGNORED -> EquivalentAudit.NONE;
                    });
            return;
        }
        Verdict.Catch caught = verdict.caught();
        byFingerprint.put(
                mutant.fingerprint(),
                switch (verdict.status()) {
                    case KILLED, TIMEOUT ->
                            caught != null && caught.origin() == FailureOrigin.ASSERTION
                                    ? new AridAudit(1, 1, 1, 0, 0, List.of(methodOf(mutant.site())))
                                    : new AridAudit(1, 1, 0, 0, 0, List.of());
                    case SURVIVED -> new AridAudit(1, 0, 0, 1, 0, List.of());
                    case NO_COVERAGE -> new AridAudit(1, 0, 0, 0, 1, List.of());
                    case IGNORED -> AridAudit.NONE;
                });
    }

    private static String methodOf(Site site) {
        return site.owner().nameInSource() + "." + site.method().name + "()";
    }
}
