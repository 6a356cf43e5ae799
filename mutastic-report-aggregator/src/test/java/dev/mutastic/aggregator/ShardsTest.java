package dev.mutastic.aggregator;

import static dev.mutastic.events.model.Status.KILLED;
import static dev.mutastic.events.model.Status.NO_COVERAGE;
import static dev.mutastic.events.model.Status.SURVIVED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.events.Event;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.model.FailureOrigin;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShardsTest {
    private static final Gate GATE = Gate.of(90);

    @TempDir Path temp;
    private SampleReactor here;
    private Path shards;

    @BeforeEach
    void runThreeShardsInTheirOwnCheckouts() throws IOException {
        here = checkout("here");
        shards = here.root.resolve("shards");
        for (int number = 1; number <= 3; number++) {
            assertThat(
                            checkout("here/shards/" + (4 - number))
                                    .run(GATE, Format.HUMAN, number, 3)
                                    .failure())
                    .isEmpty();
        }
    }

    @Test
    void shardsMergeIntoWhatOneRunGives() throws IOException {
        here.reports = List.of("all");
        GateOutcome single = here.run(GATE, Format.HUMAN);
        List<Event<?>> events = here.events();
        List<String> reports = reports();
        assertThat(single.finished().get(RunFinished.UNRELATED_CATCHES)).hasSize(1);

        GateOutcome merged = merge();

        assertThat(merged.failure()).isPresent().isEqualTo(single.failure());
        assertThat(merged.finished().with(RunFinished.WORKERS_STARTED, 4))
                .isEqualTo(single.finished());
        assertThat(here.events())
                .hasSameSizeAs(events)
                .containsAll(events.subList(0, events.size() - 1));
        assertThat(reports()).isEqualTo(reports);
    }

    private List<String> reports() throws IOException {
        List<String> texts = new ArrayList<>();
        for (String name :
                List.of("mutation.json", "mutations.xml", "mutastic.sarif", "summary.md")) {
            texts.add(Files.readString(here.stream("").resolveSibling(name)));
        }
        return texts;
    }

    @Test
    void theModulesStreamsWillDoOnlyIfAllAreThere() throws IOException {
        Files.delete(stream(2));
        assertThat(merge().finished().tally().total()).isEqualTo(8);

        Files.delete(shards.resolve("2/web/target/mutastic/events.jsonl"));
        assertRefused("Shard 2/3", "is incomplete", "shop:web");
    }

    @Test
    void missingAndRepeatedShardsAreNamed() throws IOException {
        Files.move(shards.resolve("2"), temp.resolve("lost"));
        Files.copy(stream(3), shards.resolve("again.jsonl"));
        assertRefused("Shard 2/3 is missing.", "Shard 3/3 (shards/again.jsonl) is repeated");
    }

    @Test
    void aShardCutAnywhereIsNamed() throws IOException {
        String whole = Files.readString(stream(3));
        List<String> lines = whole.lines().toList();
        for (String cut :
                List.of(
                        "",
                        whole.substring(0, 40),
                        whole.substring(0, whole.length() - 20),
                        whole.replace(lines.get(lines.size() - 1), ""),
                        whole.replace(lines.get(1), ""))) {
            Files.writeString(stream(3), cut);
            assertRefused("shards/1/target/mutastic/events.jsonl", "is cut short");
        }
    }

    @Test
    void theForeignShardIsNamedEvenIfItIsTheFirst() throws IOException {
        SampleReactor odd = checkout("here/shards/3");
        Map<String, UnaryOperator<RunIdentity>> changes =
                Map.of(
                        "other code",
                                was -> SampleReactor.identity(was.module(), "1.0", "x", "settings"),
                        "another version of Mutastic (2.0, not 1.0)",
                                was ->
                                        SampleReactor.identity(
                                                was.module(), "2.0", was.code(), "settings"),
                        "other settings",
                                was ->
                                        SampleReactor.identity(
                                                was.module(), "1.0", was.code(), "x"));
        changes.forEach(
                (words, change) -> {
                    odd.changed = change;
                    odd.run(GATE, Format.HUMAN, 1, 3);
                    assertRefused(
                            "Shard 1/3 (shards/3/target/mutastic/events.jsonl) is foreign", words);
                });
        odd.changed = same -> same;
        odd.run(GATE, Format.HUMAN, 1, 2);
        assertRefused("Shard 1/2", "2 shards, not 3", "Shard 1/3 is missing");
        odd.run(GATE, Format.HUMAN);
        assertRefused("it is not a shard", "Shard 1/3 is missing");
    }

    @Test
    void theUnionMustBeTheRunsMutants() throws IOException {
        Files.writeString(
                stream(2),
                Files.readString(stream(2)).replace("0000000400000004", "0000000300000003"));
        assertRefused("do not have the run's mutants of shop:core");
    }

    @Test
    void aShardAloneNeverPassesForTheRunAndIsNeverOverwritten() {
        here.run(GATE, Format.HUMAN, 1, 3);
        assertThat(here.output()).contains("1/3 of 8 mutants; no gate applies");

        assertThatThrownBy(
                        () -> here.merged().ofShards(here.root, GATE, Format.HUMAN, here.console()))
                .hasMessageContaining("lies where the merged stream goes");
        assertThat(here.stream("")).exists();
        assertThatThrownBy(
                        () ->
                                here.merged()
                                        .ofModules(
                                                here.today(), GATE, Format.HUMAN, here.console()))
                .hasMessageContaining("is only shard 1/3");
    }

    private SampleReactor checkout(String folder) throws IOException {
        SampleReactor build = new SampleReactor(temp.resolve(folder));
        SampleRun core = build.module("core", KILLED, SURVIVED, NO_COVERAGE);
        // One test throws in three methods, of which each shard sees one.
        for (String method : List.of("a()V", "b()V", "c()V")) {
            core.with(
                    KILLED,
                    mutant ->
                            mutant.with(MutantResult.CAUGHT_BY, "shop.BroadTest#all")
                                    .with(MutantResult.FAILURE_ORIGIN, FailureOrigin.TEST)
                                    .with(
                                            MutantResult.LOCATION,
                                            new Location(
                                                    SampleRun.FILE,
                                                    4,
                                                    "shop.Pricing",
                                                    method,
                                                    null)));
        }
        build.module("web", KILLED, SURVIVED);
        return build;
    }

    private Path stream(int number) {
        return shards.resolve(4 - number + "/target/mutastic/events.jsonl");
    }

    private GateOutcome merge() {
        return here.merged().ofShards(shards, GATE, Format.HUMAN, here.console());
    }

    private void assertRefused(String... words) {
        assertThatThrownBy(this::merge)
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll(words);
        assertThat(here.stream("")).doesNotExist();
    }
}
