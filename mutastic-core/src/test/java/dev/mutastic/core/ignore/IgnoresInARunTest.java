package dev.mutastic.core.ignore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.event.Asked;
import dev.mutastic.core.event.MutantResult;
import dev.mutastic.core.event.RunFinished;
import dev.mutastic.core.ignore.IgnoreEdit.Action;
import dev.mutastic.core.model.SkipKind;
import dev.mutastic.core.model.Status;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.mutant.MutantSelection;
import dev.mutastic.core.operator.Operators;
import dev.mutastic.core.request.CommandLine;
import dev.mutastic.core.request.MutantIds;
import dev.mutastic.core.request.Narrowing;
import dev.mutastic.core.request.RunRequest;
import dev.mutastic.core.request.Shard;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.core.setup.EngineSettings;
import dev.mutastic.core.setup.Isolation;
import dev.mutastic.core.setup.ModuleLayout;
import dev.mutastic.core.setup.Rechecks;
import dev.mutastic.core.setup.SuggestSettings;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.Snippet;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class IgnoresInARunTest {
    private static final String BOUNDARY = "mutastic/boundary";
    private static final String LINE = "return total >= 50 ? \"a //\" : \"b\";";
    private static final Snippet FIRST = shop(LINE);
    private static final Snippet MOVED = shop("\n\n\t\t" + LINE.replace(" >= ", ">=") + " // free");
    private static final Snippet CHANGED = shop(LINE.replace("a //", "a  //"));
    private static final Snippet GONE = shop(LINE.replace(">=", ">"));
    private static final Mutant MUTANT = FIRST.mutants(BOUNDARY).get(0);
    private static final Ignores IGNORED = made(Action.IGNORE, "no order totals 50");
    private static final Ignores PROPOSED = made(Action.PROPOSE, "no order totals 50");

    private final KeptNotices notices = new KeptNotices();
    private final List<MutantResult> results = new ArrayList<>();
    private RunFinished finished;

    @Test
    void anIgnoreHoldsWhileItsLineOnlyMovesOrIsRespaced() {
        for (Snippet code : List.of(FIRST, MOVED)) {
            assertThat(stale(code, IGNORED)).isEmpty();
            assertThat(results.get(0).status()).isEqualTo(Status.IGNORED);
            assertThat(results.get(0).get(MutantResult.SKIP_KIND)).isEqualTo(SkipKind.USER);
            assertThat(results.get(0).get(MutantResult.STATUS_REASON))
                    .isEqualTo("user: no order totals 50");
        }
    }

    @Test
    void onAChangedLineTheMutantRunsAgain() {
        assertThat(stale(CHANGED, IGNORED)).containsExactly(MUTANT.id());
        assertThat(results.get(0).id()).isEqualTo(MUTANT.id());
        assertThat(results.get(0).status()).isEqualTo(Status.NO_COVERAGE);
    }

    @Test
    void aMutantIsGoneOnlyForARunThatLookedForIt() {
        Narrowing another = only(GONE.mutants(BOUNDARY).get(0));
        MutantSelection excluding =
                new MutantSelection(
                        selecting(BOUNDARY).operators(),
                        List.of(),
                        List.of("Snippet"),
                        List.of(),
                        List.of());

        assertThat(stale(GONE, IGNORED)).containsExactly(MUTANT.id());
        assertThat(
                        stale(
                                GONE,
                                IGNORED,
                                selecting(BOUNDARY),
                                new Narrowing(null, null, new Shard(2, 2))))
                .containsExactly(MUTANT.id());
        assertThat(stale(GONE, IGNORED, selecting(BOUNDARY), another)).isEmpty();
        assertThat(stale(GONE, IGNORED, selecting("mutastic/negate-condition"), Narrowing.NONE))
                .isEmpty();
        assertThat(stale(GONE, IGNORED, excluding, Narrowing.NONE)).isEmpty();
    }

    @Test
    void anIgnoreIsNoCatchForOnly() {
        stale(FIRST, IGNORED, selecting(BOUNDARY), only(MUTANT));

        assertThat(Asked.failure(finished.get(RunFinished.ASKED)).orElseThrow())
                .contains("it is skipped");
    }

    @Test
    void anIdAndAReasonAreEnoughButAnotherModulesEntryIsNot() throws IOException {
        String typed = "version: 1\nignores:\n- id: " + MUTANT.id() + "\n  reason: mine\n";

        assertThat(stale(CHANGED, IgnoresYamlTest.read(typed))).isEmpty();
        assertThat(results.get(0).get(MutantResult.STATUS_REASON)).isEqualTo("user: mine");
        assertThat(stale(FIRST, IgnoresYamlTest.read(IGNORED.toYaml().replace("g:a", "g:b"))))
                .isEmpty();
        assertThat(results.get(0).status()).isEqualTo(Status.NO_COVERAGE);
    }

    @Test
    void aProposalRunsAndWaitsUntilItsLineChanges() {
        for (Snippet code : List.of(MOVED, CHANGED, GONE)) {
            assertThat(stale(code, PROPOSED)).isEmpty();
            assertThat(results.get(0).status()).isEqualTo(Status.NO_COVERAGE);
            SourceLines sources =
                    new SourceLines(layout(code).baseDirectory(), StandardCharsets.UTF_8);
            assertThat(PROPOSED.proposes(results.get(0), sources)).isEqualTo(code == MOVED);
            assertThat(IGNORED.proposes(results.get(0), sources)).isFalse();
        }
    }

    @Test
    void onlyAcceptedIgnoresAndTheirLinesMakeResultsStale() {
        List<String> effect = IGNORED.effectOn(layout(FIRST));

        assertThat(PROPOSED.effectOn(layout(FIRST))).isEmpty();
        assertThat(effect)
                .isNotEmpty()
                .isEqualTo(IGNORED.effectOn(layout(MOVED)))
                .isNotEqualTo(IGNORED.effectOn(layout(CHANGED)))
                .isNotEqualTo(made(Action.IGNORE, "another").effectOn(layout(FIRST)));
    }

    private List<String> stale(Snippet code, Ignores ignores) {
        return stale(code, ignores, selecting(BOUNDARY), Narrowing.NONE);
    }

    private List<String> stale(
            Snippet code, Ignores ignores, MutantSelection selection, Narrowing narrowing) {
        results.clear();
        RunRequest request =
                new RunRequest(
                        layout(code),
                        List.of(),
                        false,
                        selection,
                        narrowing,
                        new EngineSettings(1, Isolation.AUTO, 1, false, Rechecks.NONE),
                        0,
                        new CommandLine(CommandLine.PREFIX, List.of(), Map.of()),
                        SuggestSettings.PLAIN,
                        ignores);
        new MutationRun(request, notices)
                .run(
                        event -> {
                            if (event instanceof MutantResult mutant) {
                                results.add(mutant);
                            } else if (event instanceof RunFinished last) {
                                finished = last;
                            }
                        });
        return finished.get(RunFinished.STALE_IGNORES);
    }

    private static MutantSelection selecting(String operator) {
        return MutantSelection.of(Operators.select(List.of(operator)));
    }

    private static Narrowing only(Mutant mutant) {
        return new Narrowing(null, MutantIds.parse(List.of(mutant.id()), "only"), null);
    }

    private static Ignores made(Action action, String reason) {
        return new IgnoreEdit(action, reason)
                .apply(Ignores.NONE, IgnoreEdit.describe(MUTANT, layout(FIRST)))
                .ignores();
    }

    private static Snippet shop(String line) {
        return Snippet.compile("class Snippet {\nString cost(int total) {\n" + line + "\n}\n}\n");
    }

    private static ModuleLayout layout(Snippet code) {
        Path root = code.sourceFile().getParent();
        return new ModuleLayout(
                "g:a",
                "a",
                root,
                root.resolve("target"),
                code.folder(),
                root.resolve("test-classes"),
                List.of(root),
                List.of(),
                StandardCharsets.UTF_8,
                List.of());
    }
}
