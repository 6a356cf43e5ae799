package dev.mutastic.core.engine.workers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.project.TestSetup;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WorkerCommandTest {
    private static final int LONGEST_COMMAND_ON_WINDOWS = 32_767;

    @TempDir Path folder;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void setsPwdToTheWorkingDirectory() throws IOException {
        try (Scratch scratch = new Scratch()) {
            ProcessBuilder process = command(List.of()).process(scratch, List.of());

            assertThat(process.environment())
                    .containsEntry("PWD", folder.resolve("fork-2").toString());
        }
    }

    @Test
    void passesALongModulePathAndEveryCharacterInAShortCommand() throws IOException {
        String modules =
                String.join(File.pathSeparator, Collections.nCopies(3_000, "my libs\\new #1\\t"));
        String odd = "\"a\" 'b' \\\\server\\ @c\\";
        Path own = Files.writeString(folder.resolve("own.txt"), "-Dfirst=own -Dlast=own");
        List<String> options =
                List.of(
                        "-Dfirst=before",
                        "-Dodd=" + odd,
                        "@" + own,
                        "-Dlast=after",
                        "--module-path=" + modules);
        try (Scratch scratch = new Scratch()) {
            ProcessBuilder process = command(options).process(scratch, List.of());
            assertThat(String.join(" ", process.command()))
                    .hasSizeLessThan(LONGEST_COMMAND_ON_WINDOWS);

            List<String> asking = new ArrayList<>(process.command());
            asking.addAll(asking.indexOf("-cp"), List.of("-XshowSettings:properties", "-version"));
            byte[] shown = process.command(asking).start().getInputStream().readAllBytes();

            assertThat(new String(shown).lines().map(String::strip))
                    .contains("first = own", "last = after", "odd = " + odd)
                    .anyMatch(line -> line.startsWith("jdk.module.path = my libs\\new #1\\t"));
        }
    }

    private WorkerCommand command(List<String> options) {
        return new WorkerCommand(
                new TestSetup(
                        "default-test",
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        options,
                        List.of(),
                        true,
                        Map.of("PWD", "/where/maven/started"),
                        Map.of(),
                        folder.resolve("fork-" + TestSetup.FORK_NUMBER),
                        true,
                        List.of(),
                        List.of(),
                        List.of(),
                        Map.of(),
                        "filesystem",
                        true,
                        TestSetup.Rules.USUAL),
                2);
    }
}
