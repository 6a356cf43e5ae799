package dev.mutastic.maven.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.model.DoneWhen;
import dev.mutastic.session.frontend.PrintedValue;
import dev.mutastic.session.frontend.Shell;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class MavenCommandLineTest {
    @Test
    void aPlainCommandHasNoQuotes() {
        assertThat(
                        new MavenCommandLine(
                                        Shell.SH,
                                        MavenCommandLine.PREFIX,
                                        "",
                                        List.of(),
                                        List.of(),
                                        Map.of())
                                .verify("m01234567"))
                .isEqualTo("mvn mutastic:verify -Dmutastic.id=m01234567");
    }

    @Test
    void relatedCommandsKeepTheContextAndTheQuotesOfPowerShell() {
        MavenCommandLine commands =
                new MavenCommandLine(
                        Shell.POWERSHELL,
                        "mutastic",
                        "@strict",
                        List.of("-pl", "a,b"),
                        List.of("ci"),
                        Map.of());
        DoneWhen done = MavenWords.TOOL.doneWhen(commands.verify("m1")).orElseThrow();

        assertThat(done.verify(List.of("m1", "m2"))).isEqualTo(commands.verify("m1,m2"));
        assertThat(done.nextForAgent())
                .isEqualTo(
                        "mvn mutastic:next@strict -pl \"a,b\" -Pci -q \"-Dmutastic.format=agent\"");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aShellHandsMavenEachValueUnchanged() throws IOException {
        String value = "a.*, it's \"$HOME\" `pwd` \\ ~";
        String command =
                new MavenCommandLine(
                                Shell.SH,
                                "g:a:1",
                                "",
                                List.of(),
                                List.of("ci", "!slow"),
                                Map.of(
                                        "mutastic.includes",
                                        new PrintedValue.Shown(value),
                                        "pin",
                                        new PrintedValue.FromVariable("PIN")))
                        .propose("m1");

        Process shell =
                new ProcessBuilder(
                                "sh",
                                "-c",
                                "PIN='1 *'; mvn() { printf '%s\\n' \"$@\"; }; " + command)
                        .start();

        assertThat(
                        new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                                .lines())
                .containsExactly(
                        "g:a:1:ignore",
                        "-Pci,!slow",
                        "-Dmutastic.includes=" + value,
                        "-Dpin=1 *",
                        "-Dmutastic.id=m1",
                        "-Dmutastic.reason=why no test can catch it",
                        "-Dmutastic.propose=true");
    }
}
