package dev.mutastic.aggregator;

import static dev.mutastic.events.model.Status.KILLED;
import static dev.mutastic.events.model.Status.NO_COVERAGE;
import static dev.mutastic.events.model.Status.SURVIVED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.aggregator.baseline.BaselineFile;
import dev.mutastic.aggregator.baseline.BaselineUpdate;
import dev.mutastic.aggregator.baseline.NewMissRule;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.events.Event;
import dev.mutastic.events.RunFinished;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Unjudged mutants help no gate, and every report owns up to them. */
class PartialResultsTest {
    @TempDir Path root;

    @Test
    void theCoveredThresholdLeavesOutWhatNoTestReaches() throws IOException {
        SampleReactor build = build(root);

        assertThat(build.run(covered(75), Format.HUMAN).failure()).isEmpty();
        assertThat(build.output())
                .contains("75.0% (3 of the 4 that tests reach), meets the threshold of 75%");
        assertThat(build.run(covered(76), Format.HUMAN).failure())
                .hasValue(
                        "Covered score 75.0% is below the coveredThreshold of 76%: the tests catch 3 of 4 mutants that they reach, and must catch 1 more.");
        Gate own =
                new Gate(
                        0, Map.of(), 0, Map.of("shop:core", 100, "shop:web", 51), Optional.empty());
        assertThat(build.run(own, Format.HUMAN).failure().orElseThrow())
                .startsWith("In shop:web, the covered score 50.0%")
                .doesNotContain("shop:core");
        assertThat(build.output()).contains("meets its own 100% covered");
        assertThat(build.events()).isNotEmpty();
    }

    @Test
    void aGatePassesOnlyIfItWouldWithAllOfThemMissed() throws IOException {
        SampleReactor build = build(root);
        build.unjudged.put("core", 2);

        assertThat(build.run(covered(50), Format.HUMAN).failure()).isEmpty();
        assertThat(build.run(covered(51), Format.HUMAN).failure().orElseThrow())
                .contains("catch 3 of 6", "2 mutants are unjudged");
        assertThat(build.run(Gate.of(42), Format.HUMAN).failure()).isEmpty();
        assertThat(build.run(Gate.of(43), Format.HUMAN).failure()).isPresent();
        assertThat(
                        build.run(
                                        new Gate(
                                                0,
                                                Map.of("shop:core", 41, "shop:web", 50),
                                                Optional.empty()),
                                        Format.HUMAN)
                                .failure()
                                .orElseThrow())
                .contains("In shop:core", "catch 2 of 5")
                .doesNotContain("shop:web");
    }

    @Test
    void mergedShardsCountThem() throws IOException {
        for (int number = 1; number <= 2; number++) {
            SampleReactor shard = build(root.resolve("shards/" + number));
            shard.unjudged.put("core", 1);
            shard.run(Gate.of(0), Format.HUMAN, number, 2);
        }
        SampleReactor here = build(root);

        GateOutcome merged =
                here.merged()
                        .ofShards(
                                root.resolve("shards"), Gate.of(43), Format.HUMAN, here.console());

        assertThat(merged.failure().orElseThrow())
                .contains("catch 3 of 7", "2 mutants are unjudged");
    }

    @Test
    void everyReportSaysSoAndTheLastWholeRunStaysTheOneToCompareWith() throws IOException {
        SampleReactor build = build(root);
        build.reports = List.of("all");
        build.run(Gate.of(0), Format.HUMAN);
        build.module("core", KILLED);
        build.unjudged.put("core", 2);

        assertThat(build.run(Gate.of(0), Format.HUMAN).finished().get(RunFinished.PREVIOUS_SCORE))
                .isNull();

        String note = "Partial results: the budget ended the run with 2 mutants unjudged.";
        assertThat(build.output()).contains(note);
        for (String file :
                List.of(
                        "summary.md",
                        "mutation.json",
                        "mutations.xml",
                        "mutastic.sarif",
                        "index.html")) {
            assertThat(build.stream("").resolveSibling(file))
                    .content(StandardCharsets.UTF_8)
                    .contains(note);
        }
        assertThat(build.events()).isNotEmpty();
        assertThat(
                        build(root)
                                .run(Gate.of(0), Format.HUMAN)
                                .finished()
                                .get(RunFinished.PREVIOUS_SCORE))
                .isEqualTo(60.0);
    }

    @Test
    void noBaselineAcceptsThem() throws IOException {
        SampleReactor build = build(root);
        build.run(Gate.of(0), Format.HUMAN);
        BaselineFile baseline = new BaselineFile(root);
        List<Event<?>> events = build.events();
        BaselineUpdate.apply(baseline, SampleTool.TOOL, sink -> events.forEach(sink::accept));
        build.unjudged.put("web", 1);

        Gate onNew = new Gate(0, Map.of(), Optional.of(new NewMissRule(baseline)));
        assertThat(build.run(onNew, Format.HUMAN).failure().orElseThrow())
                .startsWith("1 mutant is unjudged");
    }

    @Test
    void aStoppedReactorMergesWhatItHasAndPassesNoGate() throws IOException {
        SampleReactor build = build(root);
        ReactorRun reactor =
                new ReactorRun(build.merged(), Gate.of(0), Format.HUMAN, build.console());
        build.execute(reactor, "core", 0, 1);

        reactor.stop();

        List<Event<?>> events = build.events();
        RunFinished finished = (RunFinished) events.get(events.size() - 1);
        assertThat(finished.get(RunFinished.PASSED)).isFalse();
        assertThat(finished.get(RunFinished.KILLED)).isEqualTo(2);
        assertThat(finished.get(RunFinished.UNTESTED_MODULES)).containsExactly("shop:web");
    }

    private static Gate covered(int threshold) {
        return new Gate(0, Map.of(), threshold, Map.of(), Optional.empty());
    }

    private static SampleReactor build(Path folder) throws IOException {
        SampleReactor build = new SampleReactor(folder);
        build.module("core", KILLED, KILLED, NO_COVERAGE);
        build.module("web", KILLED, SURVIVED);
        return build;
    }
}
