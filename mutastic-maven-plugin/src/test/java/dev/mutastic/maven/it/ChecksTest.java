package dev.mutastic.maven.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The checks of the Invoker projects can fail. */
class ChecksTest {
    private static final String LOG = "Scanning for projects\none\nScanning for projects\ntwo\n";

    @TempDir Path module;

    @Test
    void noProjectGoesUnchecked() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../src/it"))) {
            assertThat(files.filter(Files::isDirectory))
                    .isNotEmpty()
                    .allSatisfy(
                            project ->
                                    assertThat(project.resolve("verify.bsh"))
                                            .content()
                                            .containsAnyOf(
                                                    "ProjectCheck.run(",
                                                    "FixLoop(",
                                                    "ReviewLoop",
                                                    "SameTestsCheck.run("));
        }
    }

    @Test
    void outputIsJudgedBuildByBuild() {
        assertThat(ExpectedOutput.faults("# first\none\n!two\n\ntwo", LOG)).isEmpty();
        assertThat(ExpectedOutput.faults("two\n\n!two", LOG))
                .containsExactly("Build 1 did not print: two", "Build 2 printed: two");
        assertThat(ExpectedOutput.faults("one", LOG)).containsExactly("Expected 1 builds, found 2");
        assertThat(ExpectedOutput.faults("", "\tat dev.mutastic.core.Run.run(Run.java:1)"))
                .hasSize(1);
    }

    @Test
    void aClaimNeedsExactlyOneMutantWithItsVerdict() throws IOException {
        source("a < b // expect: boundary caught [< -> <=]");

        assertThat(faults("Timeout")).isEmpty();
        assertThat(faults("Survived"))
                .singleElement()
                .asString()
                .endsWith("A.java:1: expected boundary caught, found [missed]");
        assertThat(faults()).hasSize(1);
        assertThat(faults("Killed", "Killed")).hasSize(1);
    }

    @Test
    void aQuietLineMayOnlyHaveIgnoredMutants() throws IOException {
        source("a < b // expect: quiet");

        assertThat(faults("Ignored")).isEmpty();
        assertThat(faults("Killed")).hasSize(1);
    }

    @Test
    void aFieldThatNoEventHasIsNamed() throws IOException {
        ObjectMapper json = new ObjectMapper();
        JsonNode schema = json.readTree(Path.of("../schemas/events.schema.json").toFile());
        JsonNode event =
                json.readTree(
                        """
                        {"reason":"run-finished","score":null,"ghosts":[{"peers":[{"line":1}]}]}""");

        assertThat(EventFields.unwritten(schema, List.of(event)))
                .contains("mutant-revised", "mutant.location.span.end.column")
                .contains("run-finished.score", "run-finished.ghosts.peers.method")
                .doesNotContain("run-finished", "run-finished.ghosts.peers.line");
    }

    private void source(String text) throws IOException {
        Files.writeString(
                Files.createDirectories(module.resolve("src/main")).resolve("A.java"), text);
    }

    private List<String> faults(String... statuses) throws IOException {
        String event =
                """
                {"operator":"mutastic/boundary","status":"%s","location":{"file":"src/main/A.java","line":1}}""";
        return ExpectComments.faults(module, Stream.of(statuses).map(event::formatted).toList());
    }
}
