package dev.mutastic.aggregator.page;

import dev.mutastic.aggregator.queue.Need;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.AgentText;
import dev.mutastic.events.Key;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.model.Span;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One file's mutants in the page's data. What all mutants have goes by position, and methods and
 * tests go by number, to keep the page small.
 */
final class MutantRows {
    /** What only some mutants have goes under its name in the events. */
    private static final List<Key.Extra<MutantResult, ?>> NAMED =
            List.of(
                    MutantResult.STATUS_REASON,
                    MutantResult.HANG,
                    MutantResult.CACHED,
                    MutantResult.FLAKY,
                    MutantResult.UNCONFIRMED_CATCH_BY,
                    MutantResult.LEFT_OUT_TESTS,
                    MutantResult.DIFF,
                    MutantResult.WHY,
                    MutantResult.SUGGESTED_TEST,
                    MutantResult.DONE_WHEN,
                    MutantResult.REPRODUCE,
                    MutantResult.IGNORE);

    private final RecordedRun run;
    private final ProofCommands proofs;
    private final TestTable tests;
    private final List<MutantResult> mutants;

    /** Each is its class's binary name, and the method in words. */
    private final Map<List<String>, Integer> methods = new LinkedHashMap<>();

    MutantRows(RecordedRun run, ProofCommands proofs, TestTable tests, List<MutantResult> mutants) {
        this.run = run;
        this.proofs = proofs;
        this.tests = tests;
        this.mutants = mutants;
    }

    /** The file's name, its module, its methods and its rows. */
    List<Object> block(String file) throws IOException {
        List<Object> rows = new ArrayList<>();
        for (MutantResult mutant : mutants) {
            rows.add(row(mutant));
        }
        return List.of(file, mutants.get(0).key().module(), List.copyOf(methods.keySet()), rows);
    }

    private List<@Nullable Object> row(MutantResult mutant) throws IOException {
        Location location = mutant.location();
        Span span = location.span();
        String caughtBy = mutant.get(MutantResult.CAUGHT_BY);
        return Arrays.<@Nullable Object>asList(
                mutant.id(),
                mutant.status(),
                mutant.get(MutantResult.OPERATOR),
                methods.computeIfAbsent(
                        List.of(location.className(), location.methodInWords()),
                        unused -> methods.size()),
                location.line(),
                span == null
                        ? null
                        : List.of(
                                span.start().line(),
                                span.start().column(),
                                span.end().line(),
                                span.end().column()),
                mutant.mutation().description(),
                mutant.mutation().replacement(),
                mutant.get(MutantResult.DURATION_MS),
                caughtBy == null ? null : tests.numberOf(caughtBy),
                details(mutant));
    }

    private Map<String, Object> details(MutantResult mutant) throws IOException {
        Map<String, Object> details = new LinkedHashMap<>();
        for (Key.Extra<MutantResult, ?> key : NAMED) {
            Object value = mutant.get(key);
            if (value != null) {
                details.put(key.name(), value);
            }
        }
        if (mutant.status() == Status.SURVIVED) {
            details.put("passing", tests.rangesOf(mutant.coveredBy()));
            details.put("need", Need.of(mutant).inWords());
            details.put("inputs", AgentText.inputsOf(mutant));
        }
        SuggestedTest test = mutant.get(MutantResult.SUGGESTED_TEST);
        if (test != null) {
            details.put("proof", proofs.add(mutant, test));
        }
        mutant.whyUntried().ifPresent(why -> details.put("untried", true));
        run.beforeRevision(mutant)
                .flatMap(first -> Revision.between(first, mutant))
                .ifPresent(revision -> details.put("revised", revision));
        return details;
    }
}
