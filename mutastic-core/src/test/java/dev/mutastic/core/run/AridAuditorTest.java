package dev.mutastic.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.AridAudit;
import dev.mutastic.events.EquivalentAudit;
import dev.mutastic.events.model.FailureOrigin;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import dev.mutastic.events.model.Status;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class AridAuditorTest implements EngineListener {
    private final List<Mutant> scored = new ArrayList<>();

    @Test
    void countsTheLastVerdictOfEachAridMutantAndPassesOnTheRest() {
        List<Mutant> mutants =
                Snippet.compile(
                                "package shop; class Board { int f(int n) { return n + n + n + n + n + n; } }")
                        .mutants("mutastic/arithmetic");
        List<Mutant> arid =
                mutants.stream().map(each -> each.skipped(new Skip(SkipKind.ARID, "x"))).toList();
        AridAuditor auditor = new AridAuditor(this);

        auditor.decided(arid.get(0), verdict(Status.SURVIVED, null));
        auditor.decided(arid.get(1), verdict(Status.KILLED, FailureOrigin.CODE));
        auditor.decided(arid.get(2), verdict(Status.SURVIVED, null));
        auditor.decided(arid.get(3), verdict(Status.NO_COVERAGE, null));
        auditor.decided(mutants.get(4), verdict(Status.SURVIVED, null));
        auditor.revised(arid.get(0), verdict(Status.KILLED, FailureOrigin.ASSERTION));

        assertThat(auditor.audit()).isEqualTo(new AridAudit(4, 2, 1, 1, 1, List.of("Board.f()")));
        assertThat(scored).containsExactly(mutants.get(4));
    }

    @Test
    void namesAnEquivalentMutantThatIsCaught() {
        List<Mutant> mutants =
                Snippet.compile("class Board { int f(int n) { return n * 1 * 1 * 1; } }")
                        .mutantsWithProofs("mutastic/arithmetic");
        AridAuditor auditor = new AridAuditor(this);

        auditor.decided(mutants.get(0), verdict(Status.SURVIVED, null));
        auditor.decided(mutants.get(1), verdict(Status.NO_COVERAGE, null));
        auditor.decided(mutants.get(2), verdict(Status.TIMEOUT, null));

        assertThat(auditor.proofs())
                .isEqualTo(
                        new EquivalentAudit(
                                3, 1, List.of(mutants.get(2).id() + " in Board.f(), line 1")));
        assertThat(auditor.audit()).isEqualTo(AridAudit.NONE);
        assertThat(scored).isEmpty();
    }

    private static Verdict verdict(Status status, @Nullable FailureOrigin origin) {
        Verdict.Catch caught = origin == null ? null : new Verdict.Catch("T#t", "E", origin);
        return new Verdict(status, List.of(), caught, null, null, true, 1, 0);
    }

    @Override
    public void testsPassed(int tests, long coverageMs) {}

    @Override
    public void decided(Mutant mutant, Verdict verdict) {
        scored.add(mutant);
    }

    @Override
    public void revised(Mutant mutant, Verdict verdict) {
        scored.add(mutant);
    }
}
