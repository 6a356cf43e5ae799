package dev.mutastic.server.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.JsonBinding;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Starts the real server, from a folder whose name needs every kind of quoting. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String CONFIGURE =
            "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"configure\",\"params\":{}}";

    @TempDir Path folder;
    private ScriptedTool tool;
    private List<String> printed;

    private record Ending(int code, String output, String errors) {}

    @BeforeEach
    void writeLauncher() throws IOException {
        tool = new ScriptedTool(folder.resolve("Bo's \"100%\" $shop"));
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath())
                .filter(Files::exists)
                .forEach(tool.classPath::add);
        tool.jvmOptions.add("-XX:TieredStopAtLevel=1");
        printed = tool.serve();
    }

    @Test
    void onlyTheProtocolReachesStandardOutput() throws Exception {
        // Unlike the launcher's own options, these come last, and print before any class runs.
        ProcessBuilder launcher = launcher(tool.state, "serve", "stdio");
        launcher.environment().put("_JAVA_OPTIONS", "-Xlog:gc:stdout");
        Process server = launcher.start();
        String output;
        try (OutputStream input = server.getOutputStream()) {
            input.write(
                    "Content-Length: %d\r\n\r\n%s"
                            .formatted(CONFIGURE.length(), CONFIGURE)
                            .getBytes(StandardCharsets.UTF_8));
            input.flush();
            output = new String(server.getInputStream().readNBytes(16), StandardCharsets.UTF_8);
        }
        Ending ending = endOf(server);

        assertThat(output + ending.output())
                .matches("Content-Length: \\d+\r\n\r\n\\{.*\"version\":\"0.4.0\".*}");
        assertThat(ending.errors()).contains("[gc]");
        assertThat(ending.code()).isZero();
        assertThat(tool.runs()).isEmpty();
    }

    @Test
    void badArgumentsGetTheChoices() throws Exception {
        Ending ending = endOf(launcher(tool.state, "serve", "socket").start());

        assertThat(ending.errors()).contains("cannot do \"serve socket\"", "stdio", "mcp");
        assertThat(ending.output()).isEmpty();
        assertThat(ending.code()).isEqualTo(2);
    }

    @Test
    void aCopyOfTheProjectDoesNotServeTheOriginal() throws Exception {
        Path copy = Files.createDirectory(folder.resolve("copy"));
        Files.copy(tool.state.resolve("serve"), copy.resolve("serve"));

        Ending ending = endOf(launcher(copy, "mcp").start());

        assertThat(ending.errors()).contains("The project has moved", "mutastic:serve");
        assertThat(ending.code()).isOne();
    }

    @Test
    void aJdkThatIsGoneIsNamed() throws Exception {
        tool.java = folder.resolve("old jdk/java");
        tool.serve();

        assertThat(endOf(launcher(tool.state, "mcp").start()).errors())
                .contains(tool.java + " is gone.", "mutastic:serve");
    }

    @Test
    void theLinesToPasteAreJson() throws IOException {
        String forAgent = printed.get(printed.size() - 1);

        assertThat(
                        JsonBinding.mapper()
                                .readTree("{" + forAgent + "}")
                                .at("/mutastic/command")
                                .asText())
                .isEqualTo(tool.state.resolve("serve").toString());
        assertThat(tool.state.resolve("serve.cmd")).content().contains("100%%").endsWith("%*\r\n");
    }

    private ProcessBuilder launcher(Path in, String... arguments) {
        List<String> command = new ArrayList<>(List.of(in.resolve("serve").toString()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(folder.resolve("errors.txt").toFile());
    }

    private Ending endOf(Process process) throws Exception {
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Ending(
                process.waitFor(), output, Files.readString(folder.resolve("errors.txt")));
    }
}
