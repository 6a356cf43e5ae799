package dev.mutastic.server.agent;

import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.SourceDiff;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.Why;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.DoneWhen;
import dev.mutastic.events.model.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mutant as every tool shows it; {@code mutant.json} describes the fields. */
record AgentMutant(
        String id,
        Status status,
        String file,
        int line,
        String method,
        String change,
        @Nullable List<String> diff,
        @Nullable String coveredBy,
        Why.@Nullable Cause cause,
        @Nullable String why,
        @Nullable String fix,
        @Nullable TestToPaste suggestedTest) {
    private static final int DIFF_LINES = 12;
    private static final int TESTS_NAMED = 3;

    record TestToPaste(
            String testClass,
            @Nullable String file,
            @Nullable String newFile,
            List<String> imports,
            String code,
            String today,
            String withMutant,
            String caution) {
        static TestToPaste of(SuggestedTest test) {
            return new TestToPaste(
                    test.testClass(),
                    test.file(),
                    test.newFile(),
                    test.shownImports(),
                    test.shownCode(),
                    test.today(),
                    test.withMutant(),
                    test.caution());
        }
    }

    static AgentMutant of(MutantResult mutant, BuildTool tool) {
        SourceDiff diff = mutant.get(MutantResult.DIFF);
        Why why = mutant.get(MutantResult.WHY);
        SuggestedTest test = mutant.get(MutantResult.SUGGESTED_TEST);
        Location location = mutant.location();
        String fingerprint = mutant.get(MutantResult.FINGERPRINT);
        return new AgentMutant(
                idsToVerify(mutant, tool).contains(fingerprint) ? fingerprint : mutant.id(),
                mutant.status(),
                location.file(),
                location.line(),
                location.methodInWords(),
                mutant.mutation().description(),
                diff == null ? null : diff.text(DIFF_LINES),
                mutant.coveredBy().isEmpty()
                        ? null
                        : TestNames.inBrief(mutant.coveredBy(), TESTS_NAMED),
                why == null ? null : why.cause(),
                why == null
                        ? null
                        : why.explanation() + (why.oracle() == null ? "" : " " + why.oracle()),
                why == null ? null : why.fix(),
                test == null ? null : TestToPaste.of(test));
    }

    /** Those of its command: with the others that got the same test, and in full if ambiguous. */
    static List<String> idsToVerify(MutantResult mutant, BuildTool tool) {
        return List.of(mutant.doneWhen(tool).map(DoneWhen::id).orElse(mutant.id()).split(","));
    }
}
