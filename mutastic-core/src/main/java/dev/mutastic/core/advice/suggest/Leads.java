package dev.mutastic.core.advice.suggest;

import dev.mutastic.core.advice.suggest.lab.ScriptResult;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.search.SearchEffort;
import dev.mutastic.core.advice.suggest.search.SearchOutcome;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What the searches for one method's mutants leave to the next, which goes on from there. */
final class Leads {
    private static final int RECORDED_FIRST = 12;

    /** Those that got furthest, the latest first. */
    private final List<Script> scripts = new ArrayList<>();

    private int unreached;

    void add(SearchOutcome outcome) {
        scripts.addAll(0, outcome.deepest());
        outcome.found().ifPresent(found -> scripts.add(0, found.difference().script()));
        unreached += outcome.depth() == ScriptResult.Depth.NOT_REACHED ? 1 : 0;
    }

    /** The scripts to start from, the likeliest first. */
    List<Script> among(List<Script> recorded) {
        return Stream.of(
                        recorded.stream().limit(RECORDED_FIRST),
                        scripts.stream().limit(2L * RECORDED_FIRST),
                        recorded.stream(),
                        scripts.stream())
                .flatMap(each -> each)
                .distinct()
                .toList();
    }

    /** Code that no test runs gets less, and ever less where other searches found no way to it. */
    SearchEffort share(SearchEffort whole, SuggestionJob job) {
        return job.coveredBy().isEmpty() ? whole.dividedBy(2 + unreached) : whole;
    }
}
