package dev.mutastic.aggregator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModuleRunTest {
    @TempDir Path project;
    private SampleRun run;

    @BeforeEach
    void createProject() throws IOException {
        run = new SampleRun(project);
        run.reports = List.of("json");
    }

    @Test
    void bothFilesFitTheirSchemasWithEveryStatusOrNone() throws IOException {
        Schema events = Schemas.EVENTS;
        Schema mutation = Schemas.MUTATION;
        for (Status next : Status.values()) {
            run.execute(run.events(0), Format.JSONL);
            assertFit(events, mutation);
            run.with(next);
        }
        run.execute(run.events(0), Format.JSONL);
        assertFit(events, mutation);

        String broken = run.output().lines().toList().get(1).replace("\"Killed\"", "\"Survived\"");
        assertThat(events.validate(broken, InputFormat.JSON)).isNotEmpty();
    }

    @Test
    void jsonLinesShowAsTheyHappenAndMatchTheFile() {
        run.with(Status.KILLED);
        List<Long> linesShown = new ArrayList<>();

        run.execute(
                sink ->
                        run.events(0)
                                .accept(
                                        event -> {
                                            sink.accept(event);
                                            linesShown.add(run.output().lines().count());
                                        }),
                Format.JSONL);

        assertThat(linesShown).containsExactly(1L, 2L, 2L);
        assertThat(run.result("events.jsonl")).hasContent(run.output());
        assertThat(run.output())
                .contains("\"reports\":[\"target/mutastic/events.jsonl\",\"target/mutastic/");
    }

    @Test
    void theReportHasEachMutantsLastResultInSourceOrder() throws IOException {
        run.with(Status.SURVIVED)
                .with(
                        Status.NO_COVERAGE,
                        mutant -> mutant.with(MutantResult.LOCATION, SampleRun.at(2, 0, 0)))
                .with(
                        Status.KILLED,
                        mutant ->
                                mutant.with(MutantResult.FINGERPRINT, "0000000100000001")
                                        .asRevision())
                .shown(0);

        JsonNode report = new ObjectMapper().readTree(run.result("mutation.json").toFile());
        JsonNode file = report.get("files").get(SampleRun.FILE);

        assertThat(file.get("source").asText())
                .isEqualTo(Files.readString(project.resolve(SampleRun.FILE)));
        assertThat(file.findValuesAsText("status")).containsExactly("NoCoverage", "Killed");
        assertThat(file.findValuesAsText("column")).containsExactly("1", "16", "22", "24");
        assertThat(file.findValuesAsText("replacement")).containsExactly(">");
        JsonNode test = report.at("/testFiles/shop.PricingTest/tests/0");
        assertThat(file.at("/mutants/1/killedBy/0")).isEqualTo(test.get("id"));
        assertThat(test.get("name").asText()).isEqualTo(SampleRun.TEST);
    }

    @Test
    void aRunThatFailsLeavesNoFileOfItsOwnOrOfTheLastRun() {
        run.with(Status.KILLED).shown(0);
        Consumer<EventSink> failing =
                sink -> {
                    run.events(0).accept(sink);
                    assertThat(run.result("events.jsonl")).doesNotExist();
                    assertThat(run.result("mutation.json")).doesNotExist();
                    throw new SetupException("lost a worker");
                };

        assertThatThrownBy(() -> run.execute(failing, Format.JSONL)).hasMessage("lost a worker");

        assertThat(run.result("")).isEmptyDirectory();
        assertThat(run.output()).doesNotContain("run-finished");
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamed() throws IOException {
        Files.writeString(project.resolve("target"), "a file in the way");

        assertThatThrownBy(() -> run.shown(0))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll(
                        "Cannot write the results to " + run.result(""), "writable");
    }

    @Test
    void theGateFailsInOneLineAndKeepsTheReports() {
        run.with(Status.KILLED)
                .with(Status.SURVIVED)
                .with(Status.SURVIVED)
                .with(Status.SURVIVED)
                .with(Status.NO_COVERAGE);

        assertThat(run.execute(run.events(20), Format.HUMAN).failure()).isEmpty();
        assertThat(run.execute(run.events(80), Format.HUMAN).failure())
                .hasValue(
                        "Mutation score 20.0% is below the threshold of 80%: the tests catch 1 of 5 mutants, and must catch 3 more.");
        assertThat(run.result("mutation.json")).exists();
    }

    @Test
    void anUnknownFormatGetsTheNearest() {
        assertThat(Format.parse(" JSONL")).isEqualTo(Format.JSONL);
        assertThatThrownBy(() -> Format.parse("json"))
                .hasMessageContaining("Did you mean \"jsonl\"?");
        assertThatThrownBy(() -> Format.parse("humna"))
                .hasMessageContaining("Did you mean \"human\"?");
    }

    private void assertFit(Schema events, Schema mutation) throws IOException {
        assertThat(Files.readAllLines(run.result("events.jsonl")))
                .isNotEmpty()
                .allSatisfy(line -> assertThat(events.validate(line, InputFormat.JSON)).isEmpty());
        assertThat(
                        mutation.validate(
                                Files.readString(run.result("mutation.json")), InputFormat.JSON))
                .isEmpty();
    }
}
