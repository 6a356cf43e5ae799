package dev.mutastic.aggregator.page;

import dev.mutastic.aggregator.queue.Item;
import dev.mutastic.events.AgentText;
import dev.mutastic.events.Key;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.SourceDiff;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.Span;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One mutant in the page's data. What all mutants have goes by position, to keep the file small.
 */
final class MutantRow {
    private static final int TESTS_NAMED = 5;

    /** What only some mutants have goes under its name in the events. */
    private static final List<Key.Extra<MutantResult, ?>> NAMED =
            List.of(
                    MutantResult.STATUS_REASON,
                    MutantResult.HANG,
                    MutantResult.CACHED,
                    MutantResult.FLAKY,
                    MutantResult.FALSE_CATCH_BY,
                    MutantResult.UNCONFIRMED_CATCH_BY,
                    MutantResult.WHY,
                    MutantResult.SUGGESTED_TEST,
                    MutantResult.DONE_WHEN,
                    MutantResult.REPRODUCE,
                    MutantResult.IGNORE);

    private MutantRow() {}

    /**
     * @param missed the missed mutants of its file, which may share its suggested test
     */
    static List<@Nullable Object> of(
            MutantResult mutant, List<MutantResult> missed, BuildTool tool) {
        Span span = mutant.location().span();
        return Arrays.<@Nullable Object>asList(
                mutant.id(),
                mutant.status(),
                mutant.get(MutantResult.OPERATOR),
                mutant.location().line(),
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
                mutant.get(MutantResult.CAUGHT_BY),
                details(mutant, missed, tool));
    }

    private static Map<String, Object> details(
            MutantResult mutant, List<MutantResult> missed, BuildTool tool) {
        Map<String, Object> details = new LinkedHashMap<>();
        for (Key.Extra<MutantResult, ?> key : NAMED) {
            Object value = mutant.get(key);
            if (value != null) {
                details.put(key.name(), value);
            }
        }
        if (mutant.status().uncaught()) {
            List<String> tests = mutant.coveredBy();
            details.put("method", mutant.location().methodInWords());
            details.put("testCount", tests.size());
            details.put("tests", tests.subList(0, Math.min(tests.size(), TESTS_NAMED)));
            details.put("inputs", AgentText.inputsOf(mutant));
        }
        SourceDiff diff = mutant.get(MutantResult.DIFF);
        if (diff != null && !staysInOneLine(mutant.mutation())) {
            details.put("diff", diff.rows(Integer.MAX_VALUE));
        }
        if (mutant.get(MutantResult.SUGGESTED_TEST) != null) {
            Item.proofOf(mutant, missed, tool).ifPresent(proof -> details.put("doneWhen", proof));
        }
        return details;
    }

    /** The page marks such a change within its line. */
    private static boolean staysInOneLine(Mutation mutation) {
        return Stream.of(mutation.original(), mutation.replacement())
                .allMatch(text -> text != null && text.lines().count() == 1);
    }
}
