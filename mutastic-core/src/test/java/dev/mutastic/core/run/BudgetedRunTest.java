package dev.mutastic.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.workers.WorkerPool;
import dev.mutastic.core.incremental.cache.CacheSettings;
import dev.mutastic.core.project.Cancellation;
import dev.mutastic.core.project.Deadline;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.TimeBudget;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunEstimated;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.StopCause;
import dev.mutastic.events.Tally;
import dev.mutastic.events.model.Notices;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The clock stands still here. A module with no share of the time ends at its first verdict. */
class BudgetedRunTest {
    private static final TimeBudget ONE_VERDICT = new TimeBudget(() -> 1_000_000, 0);

    private static final String MAIN =
            """
            package shop;
            class Fees {
                static boolean big(int n) { return n > 10; }
                static boolean small(int n) { return n < 3; }
            }
            class Tax {
                static boolean due(int n) { return n > %s; }
            }
            """;

    /** The catch of the first mutant is by a test that may be flaky, as it reads the clock. */
    private static final String TESTS =
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import org.junit.jupiter.api.Test;
            class FeesTest {
                @Test void big() { assertFalse(Fees.big(System.currentTimeMillis() > 0 ? 10 : 0)); }
                @Test void small() { Fees.small(3); }
                @Test void due() { assertFalse(Tax.due(5)); }
            }
            """;

    @TempDir Path folder;

    private final List<String> warnings = new ArrayList<>();
    private final List<MutantResult> results = new ArrayList<>();

    @Test
    void aSeriesEndsInTheVerdictsOfAWholeRun() throws IOException {
        SnippetProject project = compile(5);

        RunFinished first = run(project, ONE_VERDICT, true);
        assertThat(first.unjudged()).isEqualTo(2);
        assertThat(first.get(RunFinished.MUTANTS)).isOne();
        assertThat(first.get(RunFinished.STOPPED_BY)).isEqualTo(StopCause.BUDGET);

        assertThat(run(project, ONE_VERDICT, true).unjudged()).isOne();
        RunFinished last = run(project, ONE_VERDICT, true);
        assertThat(last.isCutShort()).isFalse();
        assertThat(last.tally()).isEqualTo(new Tally(2, 1, 0, 0, 0));
        assertThat(last.get(RunFinished.REUSED)).isEqualTo(2);
        assertThat(warnings).isEmpty();

        RunEstimated estimate = estimate(project);
        assertThat(estimate.get(RunEstimated.REUSED)).isEqualTo(3);
        assertThat(estimate.get(RunEstimated.TO_TRY)).isZero();
    }

    @Test
    void aClassThatHasChangedGoesFirst() throws IOException {
        run(compile(5), ONE_VERDICT, true);

        run(compile(6), ONE_VERDICT, true);

        assertThat(results)
                .filteredOn(result -> result.get(MutantResult.CACHED) == null)
                .extracting(result -> result.location().className())
                .containsExactly("shop.Tax");
    }

    @Test
    void withNoCacheItSaysThatTheNextRunStartsOver() throws IOException {
        assertThat(run(compile(5), ONE_VERDICT, false).unjudged()).isEqualTo(2);
        assertThat(warnings).singleElement().asString().contains("cannot go on", "mutastic.cache");
    }

    @Test
    void aBudgetTooShortForTheTestsNamesTheModule() throws IOException {
        RunFinished finished = run(compile(5), new TimeBudget(() -> 0, 1), true);

        assertThat(finished.unjudged()).isEqualTo(3);
        assertThat(finished.get(RunFinished.UNTESTED_MODULES)).containsExactly("g:shop");
        assertThat(results).isEmpty();
    }

    @Test
    void anEstimateNamesWhatCostsMostAndStoresNothing() throws IOException {
        RunEstimated estimate = estimate(compile(5));

        assertThat(estimate.get(RunEstimated.TO_TRY)).isEqualTo(3);
        assertThat(estimate.get(RunEstimated.CLASSES))
                .extracting(RunEstimated.Expense::setting)
                .containsExactlyInAnyOrder(
                        "mutastic.excludes=shop.Fees", "mutastic.excludes=shop.Tax");
        assertThat(estimate.get(RunEstimated.TESTS))
                .extracting(RunEstimated.Expense::setting)
                .containsExactly("mutastic.excludeTests=shop.FeesTest");
        assertThat(cache().folder()).doesNotExist();
    }

    private SnippetProject compile(int taxFrom) throws IOException {
        return SnippetProject.in(folder, "Fees", MAIN.formatted(taxFrom), TESTS).withQuickJvms();
    }

    private RunEstimated estimate(SnippetProject project) {
        return new RunEstimate(project.boundaryRun(Rechecks.NONE), new KeptNotices())
                .make(cache(), WorkerPool.none(), null);
    }

    private CacheSettings cache() {
        return new CacheSettings(folder.resolve(".mutastic/state/cache"), folder, "same");
    }

    private RunFinished run(SnippetProject project, TimeBudget budget, boolean cached) {
        List<RunFinished> ends = new ArrayList<>();
        results.clear();
        try (Deadline deadline = new Deadline(budget, new Cancellation())) {
            MutationRun run =
                    new MutationRun(
                                    project.boundaryRun(Rechecks.NONE).endingOn(deadline.work()),
                                    Notices.of(info -> {}, warnings::add, detail -> {}))
                            .endingBy(deadline);
            (cached ? run.withCache(cache()) : run)
                    .run(
                            event -> {
                                if (event instanceof MutantResult result) {
                                    results.add(result);
                                } else if (event instanceof RunFinished finished) {
                                    ends.add(finished);
                                }
                            });
        }
        return ends.get(0);
    }
}
