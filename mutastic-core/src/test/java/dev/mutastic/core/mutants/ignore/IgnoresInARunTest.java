package dev.mutastic.core.mutants.ignore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.engine.request.Narrowing;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.request.Shard;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.ignore.IgnoreEdit.Action;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.PlainCommands;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.Asked;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.SkipKind;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class IgnoresInARunTest {
    private static final String BOUNDARY = "mutastic/boundary";
    private static final String LINE = "return total >= 50 ? \"a //\" : \"b\";";
    private final Snippet first = shop(LINE);
    private final Mutant boundary = first.mutants(BOUNDARY).get(0);
    private final Ignores ignored = made(Action.IGNORE, "no order totals 50");
    private final Ignores proposed = made(Action.PROPOSE, "no order totals 50");

    private final KeptNotices notices = new KeptNotices();
    private final List<MutantResult> results = new ArrayList<>();
    private RunFinished finished;

    @Test
    void anIgnoreHoldsWhileItsLineOnlyMovesOrIsRespaced() {
        for (Snippet code : List.of(first, moved())) {
            assertThat(stale(code, ignored)).isEmpty();
            assertThat(results.get(0).status()).isEqualTo(Status.IGNORED);
            assertThat(results.get(0).get(MutantResult.SKIP_KIND)).isEqualTo(SkipKind.USER);
            assertThat(results.get(0).get(MutantResult.STATUS_REASON))
                    .isEqualTo("user: no order totals 50");
        }
    }

    @Test
    void onAChangedLineTheMutantRunsAgain() {
        assertThat(stale(changed(), ignored)).containsExactly(boundary.id());
        assertThat(results.get(0).id()).isEqualTo(boundary.id());
        assertThat(results.get(0).status()).isEqualTo(Status.NO_COVERAGE);
    }

    @Test
    void anEntryIsNotStaleForAMutantThatIsProvenEquivalent() {
        Snippet proven = shop("return (total >= 50 ? total : 50) + \"\";");

        assertThat(stale(proven, ignored)).isEmpty();
        assertThat(results.get(0).id()).isEqualTo(boundary.id());
        assertThat(results.get(0).get(MutantResult.STATUS_REASON))
                .isEqualTo("equivalent: when `total` equals `50`, both branches do the same");
    }

    @Test
    void aMutantIsGoneOnlyForARunThatLookedForIt() {
        Narrowing another = only(gone().mutants(BOUNDARY).get(0));
        MutantSelection excluding =
                new MutantSelection(
                        selecting(BOUNDARY).operators(),
                        List.of(),
                        List.of("Snippet"),
                        List.of(),
                        List.of());

        assertThat(stale(gone(), ignored)).containsExactly(boundary.id());
        assertThat(
                        stale(
                                gone(),
                                ignored,
                                selecting(BOUNDARY),
                                new Narrowing(null, null, new Shard(2, 2))))
                .containsExactly(boundary.id());
        assertThat(stale(gone(), ignored, selecting(BOUNDARY), another)).isEmpty();
        assertThat(stale(gone(), ignored, selecting("mutastic/negate-condition"), Narrowing.NONE))
                .isEmpty();
        assertThat(stale(gone(), ignored, excluding, Narrowing.NONE)).isEmpty();
    }

    @Test
    void anIgnoreIsNoCatchForOnly() {
        stale(first, ignored, selecting(BOUNDARY), only(boundary));

        assertThat(Asked.failure(finished.get(RunFinished.ASKED)).orElseThrow())
                .contains("it is skipped");
    }

    @Test
    void anIdAndAReasonAreEnoughButAnotherModulesEntryIsNot() throws IOException {
        String typed = "version: 1\nignores:\n- id: " + boundary.id() + "\n  reason: mine\n";

        assertThat(stale(changed(), IgnoresYamlTest.read(typed))).isEmpty();
        assertThat(results.get(0).get(MutantResult.STATUS_REASON)).isEqualTo("user: mine");
        assertThat(stale(first, IgnoresYamlTest.read(ignored.toYaml().replace("g:a", "g:b"))))
                .isEmpty();
        assertThat(results.get(0).status()).isEqualTo(Status.NO_COVERAGE);
    }

    @Test
    void aProposalRunsAndWaitsUntilItsLineChanges() {
        Snippet moved = moved();
        for (Snippet code : List.of(moved, changed(), gone())) {
            assertThat(stale(code, proposed)).isEmpty();
            assertThat(results.get(0).status()).isEqualTo(Status.NO_COVERAGE);
            SourceLines sources =
                    new SourceLines(layout(code).baseDirectory(), StandardCharsets.UTF_8);
            assertThat(proposed.proposes(results.get(0), sources)).isEqualTo(code == moved);
            assertThat(ignored.proposes(results.get(0), sources)).isFalse();
        }
    }

    @Test
    void onlyAcceptedIgnoresAndTheirLinesMakeResultsStale() {
        List<String> effect = ignored.effectOn(layout(first));

        assertThat(proposed.effectOn(layout(first))).isEmpty();
        assertThat(effect)
                .isNotEmpty()
                .isEqualTo(ignored.effectOn(layout(moved())))
                .isNotEqualTo(ignored.effectOn(layout(changed())))
                .isNotEqualTo(made(Action.IGNORE, "another").effectOn(layout(first)));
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
                        PlainCommands.NONE,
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

    private Ignores made(Action action, String reason) {
        return new IgnoreEdit(action, reason, BuildTool.ANY)
                .apply(Ignores.NONE, IgnoreEdit.describe(boundary, layout(first)))
                .ignores();
    }

    private static Snippet moved() {
        return shop("\n\n\t\t" + LINE.replace(" >= ", ">=") + " // free");
    }

    private static Snippet changed() {
        return shop(LINE.replace("a //", "a  //"));
    }

    private static Snippet gone() {
        return shop(LINE.replace(">=", ">"));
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
                root,
                root.resolve("target"),
                List.of(code.folder()),
                List.of(root.resolve("test-classes")),
                List.of(root),
                List.of(),
                StandardCharsets.UTF_8,
                List.of());
    }
}
