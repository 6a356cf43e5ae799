package dev.mutastic.core.run;

import dev.mutastic.core.advice.diagnosis.Diagnosis;
import dev.mutastic.core.advice.diagnosis.Observation;
import dev.mutastic.core.advice.diagnosis.StoredAdvice;
import dev.mutastic.core.advice.oracle.Assertions;
import dev.mutastic.core.advice.suggest.Suggestions;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.Notices;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * Gives a few results their cause and their test, for whichever goal shows them. It finds out only
 * what no goal has stored.
 */
public record CloseLook(
        RunRequest request, Notices notices, Assertions assertions, StoredAdvice stored) {
    /**
     * The same results in the same order.
     *
     * @param results of the request's module, from a run on the code as it is
     */
    public List<MutantResult> at(List<MutantResult> results) {
        List<MutantResult> known =
                results.stream().map(stored::withWhy).map(stored::withTest).toList();
        Duration budget = request.suggest().budget();
        List<MutantResult> traced =
                step(
                        known,
                        stored::needsTraces,
                        (some, heard) -> Observation.addTo(request, heard, assertions, some),
                        (result, whole) -> stored.keep(result, whole, null));
        List<MutantResult> searched =
                step(
                        traced,
                        result -> Diagnosis.Miss.is(result) && stored.needsSearch(result, budget),
                        (some, heard) -> Suggestions.addTo(request, heard, some),
                        (result, whole) -> stored.keep(result, false, whole ? budget : null));
        stored.save();
        return searched;
    }

    /**
     * @param keep also hears whether the work ran to its end, with no warning
     */
    private List<MutantResult> step(
            List<MutantResult> results,
            Predicate<MutantResult> wanted,
            BiFunction<List<MutantResult>, Notices, List<MutantResult>> work,
            BiConsumer<MutantResult, Boolean> keep) {
        List<MutantResult> some = results.stream().filter(wanted).toList();
        if (some.isEmpty()) {
            return results;
        }
        WatchedNotices heard = new WatchedNotices(notices);
        Map<MutantKey, MutantResult> richer = new HashMap<>();
        for (MutantResult result : work.apply(some, heard)) {
            keep.accept(result, !heard.warned());
            richer.put(result.key(), result);
        }
        return results.stream().map(result -> richer.getOrDefault(result.key(), result)).toList();
    }
}
