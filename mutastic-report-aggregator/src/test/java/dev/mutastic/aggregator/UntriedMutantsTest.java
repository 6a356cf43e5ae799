package dev.mutastic.aggregator;

import static dev.mutastic.events.model.Status.IGNORED;
import static dev.mutastic.events.model.Status.KILLED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.aggregator.baseline.BaselineFile;
import dev.mutastic.aggregator.baseline.BaselineUpdate;
import dev.mutastic.aggregator.baseline.NewMissRule;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.events.Event;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.SkipKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A gate passes only if it would pass with the mutants that could not be tried missed. */
class UntriedMutantsTest {
    private static final String CAUSE = "a class loader rewrites this method as it loads it";

    @TempDir Path root;

    /** The words are those of stored streams. */
    @ParameterizedTest
    @CsvSource({
        "UNVIABLE, " + CAUSE + ", false",
        "UNVIABLE, it would delete /data, false",
        "UNVIABLE, an inlined copy of this code cannot take the change, false",
        "UNVIABLE, a cause that a later version names, false",
        "UNVIABLE, it would always divide by zero, true",
        "UNVIABLE, the type is not known to allow null, true",
        "ARID, logging, true",
        "EQUIVALENT, it changes nothing, true",
        "GENERATED, record member, true",
        "USER, unviable: in the user's words, true"
    })
    void onlyWhatIsNoRealMutantIsLeftOut(SkipKind kind, String reason, boolean passes)
            throws IOException {
        SampleRun run = skip(new SampleRun(root), kind, reason);

        GateOutcome outcome = run.execute(run.events(80), Format.HUMAN);

        assertThat(outcome.finished().get(RunFinished.PASSED)).isEqualTo(passes);
        assertThat(outcome.failure().orElse("").contains(reason)).isEqualTo(!passes);
    }

    @Test
    void theThresholdIsHeldToTheScoreWithThemMissed() throws IOException {
        SampleReactor build = build(root);
        build.reports = List.of("markdown");

        assertThat(build.run(Gate.of(75), Format.HUMAN).failure()).isEmpty();
        assertThat(build.stream("").resolveSibling("summary.md")).content().contains(CAUSE);
        assertThat(build.run(Gate.of(76), Format.HUMAN).failure().orElseThrow())
                .contains("75.0% is below the threshold of 76%", "catch 3 of 4", CAUSE);
        assertThat(build.output())
                .contains(
                        "NOT TRIED",
                        "100.0% (3 of 3); 75.0% with the 1 not tried, below the threshold of 76%");
    }

    @Test
    void aModuleAnswersOnlyForItsOwn() throws IOException {
        SampleReactor build = build(root);
        Gate gate = new Gate(0, Map.of("shop:core", 100, "shop:web", 51), Optional.empty());

        assertThat(build.run(gate, Format.HUMAN).failure().orElseThrow())
                .startsWith("In shop:web, the mutation score 50.0% is below")
                .contains(CAUSE)
                .doesNotContain("shop:core");
        assertThat(build.output()).contains("meets its own 100%", "below its own 51%");
    }

    @Test
    void mergedShardsCountThem() throws IOException {
        for (int number = 1; number <= 2; number++) {
            build(root.resolve("shards/" + number)).run(Gate.of(0), Format.HUMAN, number, 2);
        }
        SampleReactor here = build(root);

        GateOutcome merged =
                here.merged()
                        .ofShards(
                                root.resolve("shards"), Gate.of(76), Format.HUMAN, here.console());

        assertThat(merged.failure().orElseThrow()).contains("catch 3 of 4", CAUSE);
    }

    @Test
    void theyAreNewMissesUntilTheBaselineHasThem() throws IOException {
        SampleReactor build = build(root);
        BaselineFile baseline = new BaselineFile(root);

        assertThat(build.run(onNew(baseline), Format.HUMAN).failure().orElseThrow())
                .contains("1 new miss", "(not tried)", CAUSE);

        List<Event<?>> events = build.events();
        BaselineUpdate.apply(baseline, SampleTool.TOOL, sink -> events.forEach(sink::accept));
        GateOutcome accepted = build.run(onNew(baseline), Format.HUMAN);

        assertThat(accepted.failure()).isEmpty();
        assertThat(accepted.finished().get(RunFinished.BASELINE_CAN_GO)).isEmpty();
    }

    private static Gate onNew(BaselineFile baseline) {
        return new Gate(0, Map.of(), Optional.of(new NewMissRule(baseline)));
    }

    private static SampleReactor build(Path folder) throws IOException {
        SampleReactor build = new SampleReactor(folder);
        build.module("core", KILLED, KILLED, IGNORED);
        skip(build.module("web", KILLED), SkipKind.UNVIABLE, CAUSE);
        return build;
    }

    private static SampleRun skip(SampleRun run, SkipKind kind, String reason) {
        String words = kind.name().toLowerCase(Locale.ROOT) + ": " + reason;
        return run.with(
                IGNORED,
                mutant ->
                        mutant.with(MutantResult.SKIP_KIND, kind)
                                .with(MutantResult.STATUS_REASON, words));
    }
}
