package dev.mutastic.maven.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.File;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Asks the launcher of an Invoker project for a run, after Maven has run {@code run} and {@code
 * serve}.
 */
public final class LauncherCheck {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String REQUESTS =
            """
            {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18",\
            "capabilities":{},"clientInfo":{"name":"check","version":"1"}}}
            {"jsonrpc":"2.0","method":"notifications/initialized"}
            {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"run","arguments":{}}}
            """;

    private LauncherCheck() {}

    public static void run(File project, File notices) throws Exception {
        Path state = project.toPath().resolve(".mutastic/state");
        Path description = state.resolve("description.json");
        String described = Files.readString(description);
        Path launcher = state.resolve(File.separatorChar == '/' ? "serve" : "serve.cmd");
        Process server =
                new ProcessBuilder(launcher.toString(), "mcp")
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start();
        JsonNode answer;
        try (Writer input = server.outputWriter(StandardCharsets.UTF_8)) {
            input.write(REQUESTS);
            input.flush();
            BufferedReader output = server.inputReader(StandardCharsets.UTF_8);
            do {
                answer = JSON.readTree(output.readLine());
            } while (answer.path("id").asInt() != 2);
        }

        assertThat(server.waitFor()).isZero();
        assertThat(answer.at("/result/structuredContent/passed").asBoolean())
                .as("%s", answer)
                .isTrue();
        assertThat(description).as("The server needed no Maven").hasContent(described);
        List<String> events =
                Files.readAllLines(project.toPath().resolve("target/mutastic/events.jsonl"));
        JsonNode end = JSON.readTree(events.get(events.size() - 1));
        assertThat(end.path("reused").asInt())
                .as("The server reuses Maven's verdicts")
                .isPositive()
                .isEqualTo(end.path("mutants").asInt());
        assertThat(JSON.readTree(described).at("/stamped/build/engine/classPath"))
                .map(jar -> Path.of(URI.create(jar.asText())).resolve("../..").normalize())
                .map(folder -> String.valueOf(folder.getFileName()))
                .filteredOn(library -> !library.startsWith("mutastic-"))
                .isNotEmpty()
                .allSatisfy(
                        library -> assertThat(notices).content().contains(":" + library + "` |"));
    }
}
