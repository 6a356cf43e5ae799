package dev.mutastic.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.engine.request.Narrowing;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.ignore.Ignores;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.PlainCommands;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.model.PastMutant;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class WrongIdsTest {
    private static final String SOURCE =
            """
            class Snippet {
                boolean big(int total) {
                    return total >= %s;
                }

                static class Rate {
                    boolean low(int rate) {
                        return rate < 3;
                    }
                }
            }

            class Other {
                int twice(int size) {
                    return size > 9 ? size * 2 : 0;
                }
            }
            """;
    private final Snippet today = Snippet.compile(SOURCE.formatted("100"));

    private final KeptNotices notices = new KeptNotices();
    private final MutantSearch module = new MutantSearch(request(List.of()), notices);
    private final Mutant big = in("big", module.selected());

    @Test
    void anIdOrAFingerprintOfTodayIsNoProblem() {
        assertThat(wrong().problem(big.id())).isEmpty();
        assertThat(wrong().problem(big.fingerprint())).isEmpty();
    }

    @Test
    void aMistypedIdGetsTheNearestFirst() {
        String typo = big.id().substring(0, 8) + (big.id().endsWith("0") ? "1" : "0");

        assertThat(wrong().problem(typo).orElseThrow())
                .contains(
                        "The nearest are:\n  " + big.id() + "  Snippet.java:3", "mvn mutastic:run");
        assertThat(wrong().cause(typo)).isEmpty();
    }

    @Test
    void amongSeveralModulesAPlaceNamesItsModule() {
        String typo = big.id().substring(0, 8) + (big.id().endsWith("0") ? "1" : "0");
        MutantSearch other = new MutantSearch(request(List.of("Other")), notices);

        assertThat(new WrongIds(List.of(other, module), List.of()).problem(typo).orElseThrow())
                .contains(big.id() + "  Snippet.java:3 in g:shop  ");
        assertThat(wrong().problem(typo).orElseThrow()).doesNotContain("g:shop");
    }

    @Test
    void anOutdatedIdNamesWhatIsInItsMethodNow() {
        Mutant old =
                in(
                        "big",
                        Snippet.compile(SOURCE.formatted("total / 2"))
                                .mutants("mutastic/boundary"));

        assertThat(wrong(past("g:shop", old.fingerprint(), "big")).problem(old.id()).orElseThrow())
                .contains("the main code changed since the baseline had it", "now:\n  " + big.id())
                .doesNotContain(in("low", module.selected()).id());
        assertThat(wrong(past("g:shop", old.fingerprint(), "gone")).problem(old.id()).orElseThrow())
                .contains("No mutant is at that place now.");
        assertThat(wrong(past("g:else", old.fingerprint(), "big")).problem(old.id()).orElseThrow())
                .contains("g:else, which this build skips or leaves out");
    }

    @Test
    void anIdThatTheSettingsLeaveOutSaysWhichOne() {
        String arithmetic = in("twice", today.mutants("mutastic/arithmetic")).id();
        MutantSearch narrow = new MutantSearch(request(List.of("Other")), notices);

        assertThat(wrong().problem(arithmetic).orElseThrow())
                .contains("mutastic.operators=default,mutastic/arithmetic");
        assertThat(new WrongIds(List.of(narrow), List.of()).problem(big.id()).orElseThrow())
                .contains("is in Snippet, which mutastic.includes");
    }

    @Test
    void aShortIdOfTwoMutantsIsNotOneEach() {
        List<String> two = List.of("0123456700000000", "01234567ffffffff");

        assertThat(MutantIds.parse(List.of("m01234567"), "id").nameOneEach(two)).isFalse();
        assertThat(MutantIds.parse(two, "id").nameOneEach(two)).isTrue();
    }

    @Test
    void aSearchWithinAClassKeepsItsIdsAndNeverWidensTheIncludes() {
        assertThat(within(List.of(), "Snippet$Rate"))
                .containsExactly(big.id(), in("low", module.selected()).id());
        assertThat(within(List.of("Other"), "Snippet"))
                .containsExactly(in("twice", module.selected()).id());
        assertThat(within(List.of(), "Deleted")).isEmpty();
    }

    private List<String> within(List<String> includes, String type) {
        return new MutantSearch(request(includes).within(List.of(type)), notices)
                .selected().stream()
                        .sorted(Comparator.comparingInt(mutant -> mutant.site().line()))
                        .map(Mutant::id)
                        .toList();
    }

    private WrongIds wrong(PastMutant... past) {
        return new WrongIds(List.of(module), List.of(past));
    }

    private static PastMutant past(String module, String fingerprint, String method) {
        return new PastMutant(
                "the baseline",
                module,
                fingerprint,
                "Snippet",
                method,
                0,
                "mutastic/boundary",
                "change");
    }

    private static Mutant in(String method, List<Mutant> mutants) {
        return mutants.stream()
                .filter(mutant -> mutant.site().method().name.equals(method))
                .findFirst()
                .orElseThrow();
    }

    private RunRequest request(List<String> includes) {
        Path base = today.sourceFile().getParent();
        return new RunRequest(
                new ModuleLayout(
                        "g:shop",
                        "shop",
                        base,
                        base,
                        base.resolve("target"),
                        List.of(today.folder()),
                        List.of(base.resolve("tests")),
                        List.of(base),
                        List.of(),
                        StandardCharsets.UTF_8,
                        List.of()),
                List.of(),
                false,
                MutantSelection.of(Operators.select(List.of("mutastic/boundary")))
                        .including(includes),
                Narrowing.NONE,
                new EngineSettings(1, Isolation.AUTO, 1, false, Rechecks.NONE),
                0,
                PlainCommands.NONE,
                SuggestSettings.PLAIN,
                Ignores.NONE);
    }
}
