package dev.mutastic.aggregator;

import static dev.mutastic.events.model.Status.IGNORED;
import static dev.mutastic.events.model.Status.KILLED;
import static dev.mutastic.events.model.Status.NO_COVERAGE;
import static dev.mutastic.events.model.Status.SURVIVED;
import static dev.mutastic.events.model.Status.TIMEOUT;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.events.Flip;
import dev.mutastic.events.LikelyFlaky;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LastRunTest {
    private static final RunIdentity FULL = identity("1", "code", "boundary", "all", false);

    @TempDir Path project;
    private final List<String> warnings = new ArrayList<>();
    private String shown = "";

    @Test
    void aFlipOnTheSameCodeNamesItsTest() throws IOException {
        assertThat(run(FULL, KILLED, SURVIVED, KILLED, KILLED).get(RunFinished.PREVIOUS_SCORE))
                .isNull();

        RunFinished second = run(FULL, SURVIVED, TIMEOUT, TIMEOUT, IGNORED, KILLED);

        assertThat(second.get(RunFinished.PREVIOUS_SCORE)).isEqualTo(75.0);
        assertThat(second.get(RunFinished.CHANGED_SINCE_LAST_RUN))
                .containsExactly(
                        new Flip("m00000001", KILLED, SURVIVED, SampleRun.TEST),
                        new Flip("m00000002", SURVIVED, TIMEOUT, null),
                        new Flip("m00000004", KILLED, IGNORED, SampleRun.TEST));
        assertThat(second.get(RunFinished.LIKELY_FLAKY))
                .containsExactly(
                        new LikelyFlaky(
                                SampleRun.TEST,
                                List.of("m00000001"),
                                List.of(LikelyFlaky.Reason.CHANGED_SINCE_LAST_RUN)));
        assertThat(shown)
                .contains(
                        "Pricing.java:4  m00000001  was caught by PricingTest#bigOrders, now missed",
                        "LIKELY FLAKY",
                        "Last run       75.0% on the same code and tests; 1 newly caught, 2 no longer caught");
        var schema = Schemas.EVENTS;
        assertThat(Files.readAllLines(project.resolve("target/mutastic/events.jsonl")))
                .allSatisfy(line -> assertThat(schema.validate(line, InputFormat.JSON)).isEmpty());
        assertThat(warnings).isEmpty();
    }

    @Test
    void otherCodeMutasticOrSettingsExplainAFlip() throws IOException {
        run(FULL, KILLED);
        RunFinished code = run(identity("1", "edited", "boundary", "all", false), SURVIVED);
        RunFinished version = run(identity("2", "edited", "boundary", "all", false), KILLED);
        RunFinished settings =
                run(identity("2", "edited", "boundary", "fewer", false), NO_COVERAGE);

        assertThat(List.of(code, version, settings))
                .allSatisfy(
                        run -> assertThat(run.get(RunFinished.CHANGED_SINCE_LAST_RUN)).hasSize(1))
                .allSatisfy(run -> assertThat(run.get(RunFinished.LIKELY_FLAKY)).isEmpty())
                .map(
                        run ->
                                run.get(RunFinished.SAME_CODE_AS_LAST_RUN)
                                        + " "
                                        + run.get(RunFinished.SAME_MUTASTIC_AS_LAST_RUN))
                .containsExactly("false true", "true false", "true true");
    }

    @Test
    void otherOperatorsAreNotCompared() throws IOException {
        run(FULL, KILLED);
        assertThat(
                        run(identity("1", "code", "shift", "all", false), KILLED)
                                .get(RunFinished.PREVIOUS_SCORE))
                .isNull();
    }

    @Test
    void aPartialRunIsComparedOnlyWithItsLikeAndLeavesTheFullOne() throws IOException {
        RunIdentity part = identity("1", "code", "boundary", "some", true);
        run(FULL, KILLED, SURVIVED);

        assertThat(run(part, KILLED).get(RunFinished.PREVIOUS_SCORE)).isNull();
        assertThat(run(part, KILLED).get(RunFinished.PREVIOUS_SCORE)).isEqualTo(100.0);
        assertThat(
                        run(identity("1", "code", "boundary", "others", true), KILLED)
                                .get(RunFinished.PREVIOUS_SCORE))
                .isNull();
        assertThat(run(FULL, KILLED, SURVIVED).get(RunFinished.PREVIOUS_SCORE)).isEqualTo(50.0);
    }

    @Test
    void theStoreHoldsTheWholeStreamAndIgnoresItself() throws IOException {
        run(FULL, KILLED);

        assertThat(project.resolve(".mutastic/state/.gitignore")).hasContent("*");
        try (FileSystem zip = FileSystems.newFileSystem(stored())) {
            assertThat(Files.readString(zip.getPath("events.jsonl")))
                    .isEqualTo(Files.readString(project.resolve("target/mutastic/events.jsonl")));
        }
    }

    @Test
    void aCutNewerOrForeignRunIsDroppedWithANoticeAndReplaced() throws IOException {
        run(FULL, KILLED);
        Files.write(stored(), Arrays.copyOf(Files.readAllBytes(stored()), 300));
        assertThat(run(FULL, KILLED).get(RunFinished.PREVIOUS_SCORE)).isNull();

        try (FileSystem zip = FileSystems.newFileSystem(stored())) {
            Files.writeString(zip.getPath("format"), "2");
        }
        assertThat(run(FULL, KILLED).get(RunFinished.PREVIOUS_SCORE)).isNull();

        Files.copy(stored(), stored().resolveSibling("shop+other.zip"));
        RunIdentity other =
                new RunIdentity(
                        "shop:other", "1", "", "code", "", List.of("boundary"), "all", false);
        assertThat(run(other, KILLED).get(RunFinished.PREVIOUS_SCORE)).isNull();

        assertThat(run(FULL, KILLED).get(RunFinished.PREVIOUS_SCORE)).isEqualTo(100.0);
        assertThat(warnings)
                .hasSize(3)
                .allMatch(warning -> warning.startsWith("Dropping the stored last run"));
    }

    @Test
    void aStoreThatCannotBeWrittenCostsOnlyAWarning() throws IOException {
        Files.writeString(project.resolve(".mutastic"), "in the way");

        assertThat(run(FULL, KILLED).get(RunFinished.PASSED)).isTrue();
        assertThat(warnings).singleElement().asString().startsWith("Cannot store this run");
    }

    @Test
    void twoWritersOfOneFileNeverMixTheirBytes() throws IOException {
        Path file = project.resolve("file");
        Path leftOver = Files.createFile(project.resolve(".file.999999999-1.part"));
        try (AtomicFile first = new AtomicFile(file);
                AtomicFile second = new AtomicFile(file)) {
            first.output().write('1');
            second.output().write(new byte[] {'2', '2'});
            second.publish();
            first.publish();
        }
        assertThat(file).hasContent("1");
        assertThat(leftOver).doesNotExist();
    }

    private Path stored() {
        return project.resolve(".mutastic/state/last-run/shop+pricing.zip");
    }

    private RunFinished run(RunIdentity identity, Status... statuses) throws IOException {
        SampleRun run = new SampleRun(project);
        Stream.of(statuses).forEach(run::with);
        GateOutcome outcome =
                run.execute(sink -> run.events(0).accept(identity.stamping(sink)), Format.HUMAN);
        warnings.addAll(run.warnings);
        shown = run.output();
        return outcome.finished();
    }

    private static RunIdentity identity(
            String version, String code, String operator, String settings, boolean partial) {
        return new RunIdentity(
                "shop:pricing", version, "", code, "", List.of(operator), settings, partial);
    }
}
