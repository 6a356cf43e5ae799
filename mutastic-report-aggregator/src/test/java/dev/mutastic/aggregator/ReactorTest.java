package dev.mutastic.aggregator;

import static dev.mutastic.events.model.Status.KILLED;
import static dev.mutastic.events.model.Status.NO_COVERAGE;
import static dev.mutastic.events.model.Status.SURVIVED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.events.Event;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.Scope;
import dev.mutastic.events.Tally;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReactorTest {
    @TempDir Path root;
    private SampleReactor build;

    @BeforeEach
    void createModules() throws IOException {
        build = new SampleReactor(root);
        build.module("core", KILLED, KILLED, KILLED, KILLED, KILLED, KILLED, KILLED, NO_COVERAGE);
        build.module("web", KILLED, SURVIVED);
    }

    @Test
    void theSummedCountsDecideAndTheVerdictComesOnce() {
        assertThat(build.run(Gate.of(80), Format.HUMAN).failure()).isEmpty();
        assertThat(build.output())
                .containsOnlyOnce("MISSED web/src/main/java/shop/Pricing.java:4")
                .containsOnlyOnce("Score          80.0% (8 of 10), meets the threshold of 80%")
                .containsOnlyOnce("Reports ")
                .contains(
                        """
                        Module  Mutants  Caught  Missed  Not covered  Skipped  Score
                        core          8       7       0            1        0  87.5%
                        web           2       1       1            0        0  50.0%
                        """);
        assertThat(build.run(Gate.of(81), Format.HUMAN).failure().orElseThrow())
                .contains("must catch 1 more");
    }

    @Test
    void gitHubHearsOfEachMissOnceAndEveryReportNamesFilesFromTheRoot() {
        build.reports = List.of("markdown", "sarif");
        build.run(new Gate(0, Map.of("shop:web", 60), Optional.empty()), Format.GITHUB);

        assertThat(build.output())
                .containsOnlyOnce("::error title=Mutastic::In shop:web")
                .containsOnlyOnce("::warning file=web/" + SampleRun.FILE)
                .containsOnlyOnce("::notice file=core/" + SampleRun.FILE);
        assertThat(build.stream("").resolveSibling("summary.md"))
                .content()
                .containsSubsequence("| `shop:web` | 50.0%, **below 60%** |", "| `shop:core` |");
        for (String folder : List.of("", "web")) {
            assertThat(build.stream(folder).resolveSibling("mutastic.sarif"))
                    .content()
                    .contains("web/" + SampleRun.FILE);
        }
    }

    @Test
    void aModulesOwnThresholdFailsTheBuildUnlessAnotherRuleApplies() {
        Map<String, Integer> own = Map.of("shop:core", 80, "shop:web", 60);
        GateOutcome outcome = build.run(new Gate(0, own, Optional.empty()), Format.HUMAN);

        assertThat(outcome.failure().orElseThrow())
                .startsWith(
                        "In shop:web, the mutation score 50.0% is below its own threshold of 60%")
                .doesNotContain("shop:core");
        assertThat(outcome.finished().get(RunFinished.PASSED)).isFalse();
        assertThat(build.output()).contains("87.5%  meets its own 80%", "50.0%  below its own 60%");

        Gate onNew =
                new Gate(
                        100,
                        own,
                        Optional.of(
                                (run, tool) ->
                                        new GateOutcome(
                                                run.finished(),
                                                Optional.empty(),
                                                List.of("No new miss."))));
        assertThat(build.run(onNew, Format.HUMAN).failure()).isEmpty();
        assertThat(build.output()).containsOnlyOnce("No new miss.").doesNotContain("below");
    }

    @Test
    void theMergedFilesKeepEveryEventWithPathsFromTheRoot() throws IOException {
        build.reports = List.of("json");
        build.modules
                .get("web")
                .with(
                        KILLED,
                        mutant ->
                                mutant.with(MutantResult.FINGERPRINT, "0000000200000002")
                                        .asRevision());
        build.module("app", SURVIVED);
        RunFinished finished = build.run(Gate.of(0), Format.HUMAN).finished();

        List<Event<?>> events = build.events();
        assertThat(
                        events.stream()
                                .map(Event::reason)
                                .filter(reason -> !reason.equals("mutant-finished")))
                .containsExactly(
                        "run-started",
                        "file-done",
                        "file-tail",
                        "mutant-revised",
                        "file-done",
                        "file-tail",
                        "file-done",
                        "file-tail",
                        "run-finished");
        assertThat(((RunStarted) events.get(0)).get(RunStarted.MUTANTS)).isEqualTo(11);
        assertThat(finished.tally()).isEqualTo(new Tally(9, 1, 0, 1, 0));
        assertThat(finished.get(RunFinished.TESTS)).isEqualTo(15);
        assertThat(finished.get(RunFinished.SCOPE)).isEqualTo(new Scope("main", 3, 30));
        assertThat(finished.get(RunFinished.PHASE_TIMINGS)).isEqualTo(PhaseTimings.of(33, 9, 0.5));
        assertThat(finished.get(RunFinished.FLAKY)).hasSize(3);
        String report = Files.readString(build.stream("").resolveSibling("mutation.json"));
        assertThat(Schemas.MUTATION.validate(report, InputFormat.JSON)).isEmpty();
        assertThat(report).contains("\"web/" + SampleRun.FILE + "\"", "total >= 100");
        // The three modules share a fingerprint, and a viewer needs every id to differ.
        assertThat(report)
                .containsOnlyOnce("\"m00000001\"")
                .containsOnlyOnce("\"0000000100000001\"");
    }

    @Test
    void theLastRunsScoreComesFromItsSummedCounts() throws IOException {
        build.run(Gate.of(0), Format.HUMAN);
        build.module("web", KILLED, KILLED, KILLED, KILLED);
        RunFinished second = build.run(Gate.of(0), Format.HUMAN).finished();
        assertThat(second.get(RunFinished.PREVIOUS_SCORE)).isEqualTo(80.0);
        assertThat(second.get(RunFinished.CHANGED_SINCE_LAST_RUN)).hasSize(1);

        build.module("new", KILLED);
        assertThat(build.run(Gate.of(0), Format.HUMAN).finished().get(RunFinished.PREVIOUS_SCORE))
                .isNull();
    }

    @Test
    void modulesSideBySideWriteOneStream() throws IOException {
        ReactorRun reactor =
                new ReactorRun(build.merged(), Gate.of(90), Format.JSONL, build.console());
        List.of("core", "web").parallelStream().forEach(name -> build.execute(reactor, name, 0, 1));
        assertThat(build.output().lines()).hasSize(15);
        reactor.finish();

        List<String> shown = build.output().lines().toList();
        List<String> stored = Files.readAllLines(build.stream(""));
        assertThat(shown.get(0)).contains("run-started", "\"project\":\"all\"");
        assertThat(shown.get(15)).contains("run-finished", "\"passed\":false");
        assertThat(shown.stream().skip(1))
                .containsExactlyInAnyOrderElementsOf(stored.subList(1, 16));
    }

    @Test
    void aModuleThatDidNotFinishLeavesNoVerdict() {
        build.run(Gate.of(0), Format.HUMAN);
        ReactorRun reactor =
                new ReactorRun(build.merged(), Gate.of(0), Format.HUMAN, build.console());
        build.execute(reactor, "core", 0, 1);

        assertThatThrownBy(reactor::finish)
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll("incomplete", "shop:web");
        assertThat(build.stream("")).doesNotExist();

        reactor.passOver("shop:web");
        assertThat(reactor.finish().orElseThrow().finished().tally().total()).isEqualTo(8);
    }

    @Test
    void aggregatingFromDiskGivesTheSameRunAndIgnoresWhatItDoesNotKnow() throws IOException {
        GateOutcome live = build.run(Gate.of(90), Format.HUMAN);
        List<Event<?>> events = build.events();
        String unknown = "{\"schema\":\"mutastic.events/v1\",\"reason\":\"later\"}\r\n";
        String stream = Files.readString(build.stream("web"));
        Files.writeString(
                build.stream("web"),
                unknown + stream.replace("\"edition\"", "\"more\":[{}],\"edition\"") + unknown);

        assertThat(aggregate().failure()).isEqualTo(live.failure());
        assertThat(build.events()).isEqualTo(events);
    }

    @Test
    void missingStaleAndTruncatedModulesAreNamed() throws IOException {
        build.run(Gate.of(0), Format.HUMAN);
        List<String> lines = Files.readAllLines(build.stream("web"));
        Files.write(build.stream("web"), lines.subList(0, lines.size() - 1));
        assertThatThrownBy(this::aggregate)
                .hasMessageContaining("shop:web (web/target/mutastic/events.jsonl) is cut short");
        assertThat(build.stream("")).doesNotExist();

        Files.delete(build.stream("web"));
        build.changed = was -> SampleReactor.identity(was.module(), "1.0", "edited", "settings");
        assertThatThrownBy(this::aggregate)
                .hasMessageContainingAll(
                        "shop:core (core/target/mutastic/events.jsonl) is stale: it ran with other code",
                        "shop:web (web/target/mutastic/events.jsonl) is missing");
    }

    @Test
    void ofVeryManyModulesTheTableShowsTheWorst() throws IOException {
        for (int i = 0; i < 40; i++) {
            build.module("a" + i, KILLED);
        }
        build.run(Gate.of(0), Format.HUMAN);

        assertThat(build.output())
                .containsPattern("Score\nweb .*\ncore ")
                .contains("... and 22 more modules");
    }

    @Test
    void aDamagedStreamIsRefusedWithItsFault() throws IOException {
        build.run(Gate.of(0), Format.HUMAN);
        String whole = Files.readString(build.stream("web"));
        String mutant = whole.lines().toList().get(1) + "\n";
        Map<String, String> streams =
                Map.of(
                        "is damaged: it holds more than one run", whole + whole,
                        "is damaged: it has the mutant m00000001 twice",
                                whole.replace(mutant, mutant + mutant),
                        "is damaged: the mutant m00000001 is not one of its run",
                                whole.replace("0000000100000001", "000000010000000x"),
                        "is damaged: its results do not add up to its totals",
                                whole.replace("\"Survived\"", "\"NoCoverage\""),
                        "is cut short or damaged: it has 1 results for 2 mutants",
                                whole.replace(mutant, ""),
                        "is cut short: it does not start with run-started", mutant + whole,
                        "is foreign: it is not this module's own run",
                                Files.readString(build.stream("core")));

        for (Map.Entry<String, String> stream : streams.entrySet()) {
            Files.writeString(build.stream("web"), stream.getValue());
            assertThatThrownBy(this::aggregate)
                    .hasMessageContaining("events.jsonl) " + stream.getKey());
        }
    }

    private GateOutcome aggregate() {
        return build.merged().ofModules(build.today(), Gate.of(90), Format.HUMAN, build.console());
    }
}
