package dev.mutastic.core.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.engine.request.Narrowing;
import dev.mutastic.core.engine.request.Shard;
import dev.mutastic.core.engine.request.Since;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.testing.Repository;
import dev.mutastic.events.Asked;
import dev.mutastic.events.Event;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.Scope;
import dev.mutastic.events.Share;
import dev.mutastic.events.Tally;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunMutantsTest {
    private static final String SOURCE =
            """
            class Sizes {
                int a(int n) { return n > 1 ? 3 : 4; }
                int b(int n) { return n > 2 ? 3 : 4; }
                int c(int n) { return n > 3 ? 3 : 4; }
                int d(int n) { return n > 4 ? 3 : 4; }
                int skipped(int n) { return n > 5 ? 3 : 4; }
                void e(Runnable task) {
                    java.util.Arrays.fill(
                            new int[1],
                            7);
                }
            }
            """;

    @TempDir static Path project;
    private static Repository repository;
    private static List<Mutant> all;

    @BeforeAll
    static void compile() throws Exception {
        repository = Repository.create(project);
        repository
                .write("src/Sizes.java", SOURCE.replace("> 2", "> 9").replace("7)", "8)"))
                .commit();
        repository.write("src/Sizes.java", SOURCE).write("test/SizesTest.java", "a\n");
        repository.write("target/generated/Made.java", "a\n");
        Path classes = project.resolve("target/classes");
        assertThat(
                        ToolProvider.getSystemJavaCompiler()
                                .run(
                                        null,
                                        null,
                                        null,
                                        "-proc:none",
                                        "-d",
                                        classes.toString(),
                                        project.resolve("src/Sizes.java").toString()))
                .isZero();
        all =
                MutantFinder.find(
                        CompiledClasses.read(List.of(classes)),
                        new MutantSelection(
                                Operators.select(
                                        List.of(
                                                "mutastic/boundary",
                                                "mutastic/negate-condition",
                                                "mutastic/remove-void-call")),
                                List.of(),
                                List.of(),
                                List.of("skipped"),
                                List.of()));
    }

    @Test
    void shardsAddUpToTheRunAndSplitEachOperatorsWorkEvenly() {
        for (int of : List.of(1, 2, 3, 20)) {
            List<Mutant> union = new ArrayList<>();
            for (int number = 1; number <= of; number++) {
                RunMutants shard = choose(new Narrowing(null, null, new Shard(number, of)));
                union.addAll(shard.taken());
                assertThat(shard.taken().size()).isBetween(11 / of, (11 + of - 1) / of);
                assertThat(
                                shard.taken().stream()
                                        .filter(
                                                mutant ->
                                                        mutant.skip() == null
                                                                && mutant.operator()
                                                                        .endsWith("boundary"))
                                        .count())
                        .isBetween(4L / of, (4L + of - 1) / of);
            }
            assertThat(union).containsExactlyInAnyOrderElementsOf(all);
            Shard last = new Shard(of, of);
            assertThat(last.shareOf(union)).isEqualTo(last.shareOf(all));
            assertThat(last.shareOf(all.subList(1, 11)).fingerprints())
                    .isNotEqualTo(last.shareOf(all).fingerprints());
        }
    }

    @Test
    void smallModulesGoToDifferentShards() {
        assertThat(
                        Stream.of("g:api", "g:core", "g:web", "g:cli", "g:db", "g:util")
                                .map(
                                        module ->
                                                new Shard(1, 2)
                                                        .deal(all.subList(0, 1), module)
                                                        .size()))
                .contains(0, 1);
    }

    @Test
    void aShardIsPartialAndSaysWhetherItsRunIs() {
        List<Event<?>> events = new ArrayList<>();
        new RunIdentity("g:a", "1.0", "b", "code", "d", List.of(), "s", false)
                .stamping(events::add)
                .accept(
                        choose(new Narrowing(null, null, Shard.parse(" 2/3")))
                                .describe(RunStarted.blank()));

        RunStarted started = (RunStarted) events.get(0);
        assertThat(started.get(RunStarted.IDENTITY).partial()).isTrue();
        assertThat(started.get(RunStarted.SHARE))
                .isEqualTo(
                        new Share(
                                2,
                                3,
                                "1.0",
                                "code",
                                11,
                                new Shard(1, 1).shareOf(all).fingerprints(),
                                false));
    }

    @Test
    void badValuesAreExplained() {
        for (String shard :
                List.of("2", "1/", "a/b", "-1/2", "1/2/3", "0/4", "5/4", "1/0", "1/99999999999")) {
            assertThatThrownBy(() -> Shard.parse(shard))
                    .isInstanceOf(SetupException.class)
                    .hasMessageContainingAll(shard, "Set mutastic.shard to N/M");
        }
        assertThatThrownBy(() -> only("m123"))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll("\"m123\" in mutastic.only", "eight hex digits");
    }

    @Test
    void sinceTakesTheMutantsWhoseLineOrSpanChanged() {
        RunMutants changed = choose(sinceMain());

        assertThat(changed.taken())
                .extracting(mutant -> mutant.site().method().name)
                .containsExactly("b", "b", "e");
        assertThat(finish(changed, Status.KILLED).get(RunFinished.SCOPE))
                .isEqualTo(new Scope("main", 1, 2));
    }

    @Test
    void sinceFindsASourceOutsideTheKnownRoots() {
        RunMutants changed = new RunMutants(all, layout("elsewhere"), sinceMain());

        assertThat(changed.taken())
                .extracting(mutant -> mutant.site().method().name)
                .contains("b")
                .doesNotContain("a");
    }

    @Test
    void onlyPassesWhenEveryIdIsCaught() {
        RunMutants two =
                only(
                        all.get(2).id().toUpperCase(Locale.ROOT),
                        all.get(0).fingerprint(),
                        all.get(0).id());

        assertThat(two.taken()).containsExactly(all.get(0), all.get(2));
        assertThat(finish(two, Status.KILLED).get(RunFinished.ONLY)).isEqualTo(all.get(2).id());
        for (Status status : Status.values()) {
            assertThat(finish(two, status).get(RunFinished.PASSED))
                    .as("%s", status)
                    .isEqualTo(status == Status.KILLED || status == Status.TIMEOUT);
        }
    }

    @Test
    void anUnknownIdFailsWithTheNearestUnlessAnotherModuleHasIt() throws IOException {
        String real = all.get(3).id();
        String typo = real.substring(0, 8) + (real.endsWith("0") ? "1" : "0");
        RunFinished finished = finish(only(typo), Status.KILLED);
        List<Asked> here = finished.get(RunFinished.ASKED);

        assertThat(new String(EventJson.toLine(finished), StandardCharsets.UTF_8))
                .contains("\"only\":null", "\"passed\":false");
        assertThat(EventJson.fromLine(EventJson.toLine(finished))).isEqualTo(finished);
        assertThat(Asked.failure(here).orElseThrow())
                .contains("has the id " + typo, "Nearest: " + real);
        assertThat(Asked.failure(Asked.merge(here, caughtIn("g:b", typo, "00000000")))).isEmpty();
        assertThat(
                        new String(
                                EventJson.toLine(finish(choose(Narrowing.NONE), Status.KILLED)),
                                StandardCharsets.UTF_8))
                .doesNotContain("\"only\"");
    }

    @Test
    void aShortIdOfTwoMutantsAsksForTheFingerprint() {
        List<Asked> both =
                Asked.merge(
                        caughtIn("g:a", "m12345678", "00000000"),
                        caughtIn("g:b", "m12345678", "ffffffff"));

        assertThat(Asked.failure(both).orElseThrow())
                .contains("1234567800000000 or 12345678ffffffff");
    }

    private static List<Asked> caughtIn(String module, String id, String rest) {
        return List.of(
                new Asked(
                        id,
                        List.of(new Asked.Found(module, id.substring(1) + rest, Status.KILLED)),
                        List.of()));
    }

    private static RunFinished finish(RunMutants mutants, Status status) {
        RunFinished finished =
                RunFinished.of(Tally.NONE, 0)
                        .withJdk(17)
                        .with(RunFinished.TESTS, 0)
                        .with(RunFinished.WORKERS, 0)
                        .with(RunFinished.WORKERS_STARTED, 0)
                        .with(RunFinished.COVERAGE_MS, 0L)
                        .with(RunFinished.DURATION_MS, 0L);
        return mutants.describe(
                finished,
                mutants.taken().stream()
                        .collect(Collectors.toMap(Mutant::fingerprint, mutant -> status)));
    }

    private static RunMutants only(String... ids) {
        return choose(new Narrowing(null, MutantIds.parse(List.of(ids), "mutastic.only"), null));
    }

    private static RunMutants choose(Narrowing narrowing) {
        return new RunMutants(all, layout("src"), narrowing);
    }

    private static ModuleLayout layout(String sources) {
        Path target = project.resolve("target");
        return new ModuleLayout(
                "g:a",
                "a",
                project,
                project,
                target,
                List.of(target.resolve("classes")),
                List.of(target.resolve("test-classes")),
                List.of(project.resolve(sources), target.resolve("generated")),
                List.of(),
                StandardCharsets.UTF_8,
                List.of());
    }

    private static Narrowing sinceMain() {
        return new Narrowing(new Since("main", layout("elsewhere").baseDirectory()), null, null);
    }
}
