package dev.mutastic.maven.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.codehaus.plexus.util.FileUtils;

/**
 * Takes a reactor through a review's four states. Invoker's own build is the first review, outside
 * git.
 */
public record ReviewLoop(File project, File repository, File schemas) {
    private static final String SOURCE = "rates/src/main/java/shop/Shipping.java";
    private static final String REVIEW = "mvn mutastic:review";

    public void run() throws Exception {
        JsonNode outside = report("PARTIAL");
        assertThat(outside.at("/base").asText()).contains("no git");
        assertThat(outside.at("/test/passed").asInt()).isEqualTo(2);
        String next = outside.at("/recommendation").asText();
        assertThat(next).isEqualTo(REVIEW + " -Dmutastic.maxCost=high");

        ChangedCheckout.git(project, "init --template=");
        resumesAfterAKillAndAClean(next + " -Dmutastic.format=jsonl");

        shell(REVIEW + " -Dmutastic.gate=60 -Dmutastic.includePacket=true", 0);
        assertThat(resumed(report("COMPLETE"))).containsExactly("Check", "Test", "Mutation");
        assertThat(file("target/mutastic/review.md")).content().contains("COMPLETE");

        ChangedCheckout.git(project, "add -- . :!*target/* :!*.log");
        ChangedCheckout.git(project, "commit --message=First");
        Files.writeString(file("README.md"), "Shipping");
        assertThat(shell(REVIEW, 0)).contains("Only docs changed.");
        assertThat(report("ADVISORY").at("/files").findValuesAsText("path"))
                .containsExactly("README.md");
        assertThat(file("target/mutastic/review.md")).doesNotExist();

        Files.writeString(
                file(SOURCE), Files.readString(file(SOURCE)).replace("total >=", "sum >="));
        assertThat(shell(REVIEW + " -Dmutastic.format=agent", 1))
                .contains("```data\n" + SOURCE + ":5: ", "state: BLOCKED");
        assertThat(report("BLOCKED").at("/stages/2/decision").asText()).isEqualTo("BLOCK");
    }

    private void resumesAfterAKillAndAClean(String command) throws Exception {
        Process killed = start(command);
        try (BufferedReader output = killed.inputReader()) {
            assertThat(output.lines().anyMatch(line -> line.contains("\"name\":\"Mutation\"")))
                    .isTrue();
        } finally {
            killed.destroyForcibly().waitFor();
        }
        assertThat(file("target/mutastic/review.json")).doesNotExist();
        for (String module : List.of(".", "rates", "checkout")) {
            FileUtils.deleteDirectory(file(module + "/target").toFile());
        }

        // Debian's Maven starts its output with a colour reset.
        List<String> events =
                shell(command, 1)
                        .replaceAll("\033\\[0?m", "")
                        .lines()
                        .takeWhile(line -> !line.startsWith("[ERROR]"))
                        .toList();

        assertThat(events).hasSize(7);
        assertThat(OutputSchemas.faults(schemas.toPath().resolve("events.schema.json"), events))
                .isEmpty();
        JsonNode report = report("BLOCKED");
        assertThat(report.at("/base").asText()).contains("no commit yet");
        assertThat(resumed(report)).containsExactly("Check", "Test");
        assertThat(report.at("/mutation/files").findValuesAsText("score"))
                .containsExactly("50.0", "75.0");
        assertThat(report.at("/recommendation").asText()).startsWith("mvn mutastic:explain -D");
        assertThat(file("rates/target/mutastic/events.jsonl")).doesNotExist();
    }

    private JsonNode report(String state) throws IOException {
        String json = Files.readString(file("target/mutastic/review.json"));
        Path schema = schemas.toPath().resolve("review.schema.json");
        assertThat(OutputSchemas.faults(schema, List.of(json))).isEmpty();
        // Commands keep the settings and the repository that Invoker gives its own build.
        String bare = json.replaceAll(" -s \\S+ -Dmaven.repo.local=[^ \"]+", "");
        JsonNode report = new ObjectMapper().readTree(bare);
        assertThat(report.at("/state").asText()).as(json).isEqualTo(state);
        return report;
    }

    private static List<String> resumed(JsonNode report) {
        return report.at("/stages").findParents("resumed").stream()
                .filter(stage -> stage.get("resumed").asBoolean())
                .map(stage -> stage.get("name").asText())
                .toList();
    }

    private Path file(String name) {
        return project.toPath().resolve(name);
    }

    private String shell(String command, int exitCode) throws Exception {
        Process process = start(command);
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as("%s%n%s", command, output).isEqualTo(exitCode);
        assertThat(ExpectedOutput.faults("", output)).isEmpty();
        return output;
    }

    private Process start(String command) throws IOException {
        return PastedCommand.start(command, project, repository);
    }
}
