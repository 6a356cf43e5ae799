package dev.mutastic.aggregator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportChoiceTest {
    @TempDir Path project;

    @Test
    void writesAndListsTheChosenFilesAndLeavesNoOther() throws IOException {
        SampleRun run = new SampleRun(project).with(Status.SURVIVED);
        run.reports = List.of();
        run.shown(0);
        assertThat(run.result("").toFile().list()).hasSize(Report.values().length + 1);

        run.reports = List.of("JSON", "mutation.json");
        run.shown(0);
        assertThat(run.result("").toFile().list())
                .containsExactlyInAnyOrder("events.jsonl", "mutation.json");
        assertThat(run.result("events.jsonl"))
                .content()
                .contains("[\"target/mutastic/events.jsonl\",\"target/mutastic/mutation.json\"]");

        run.reports = List.of("none");
        assertThat(run.shown(0)).contains("Reports        target/mutastic/events.jsonl\n");
        assertThat(run.result("").toFile().list()).containsExactly("events.jsonl");
    }

    @Test
    void refusesAnUnknownName() {
        assertThatThrownBy(() -> Reports.parse(List.of("jsno"), false))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("Unknown report \"jsno\". Did you mean \"json\"?")
                .hasMessageContaining("Set mutastic.reports to a list of: ");
    }
}
