package dev.mutastic.maven.surefire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.project.TestFork;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordedForkTest {

    private final Properties record = new Properties();

    @Test
    void onlyTheFolderItselfIsReplacedByItsCopy() {
        Map<Path, Path> copies = Map.of(Path.of("classes"), Path.of("$copy"));

        assertThat(TestFork.withCopies("-p=classes:classes-old:test-classes:classes/a", copies))
                .isEqualTo("-p=$copy:classes-old:test-classes:$copy/a");
    }

    @Test
    void theBooterGetsTheChosenTestsAndNoCoverageAgent(@TempDir Path folder) throws IOException {
        record.putAll(
                Map.of(
                        "javaHome", "jdk",
                        "directory", "shop",
                        "main", "Booter",
                        "option.0", "-javaagent:org.jacoco.agent-0.8.jar=destfile=a",
                        "option.1", "-Xmx1g",
                        "argument.0", "settings",
                        "file.0",
                                "providerConfiguration=P\ntc.0=a.SlowTest\ntc.1=a.SumTest\nrequestedTest=*Test"));

        TestFork.Command command = fork().command(Map.of(), Set.of("a.SumTest#adds"), folder);

        Properties settings = new Properties();
        try (InputStream in = Files.newInputStream(folder.resolve(command.arguments().get(0)))) {
            settings.load(in);
        }
        assertThat(command.options()).containsExactly("-Xmx1g");
        assertThat(settings)
                .containsEntry("tc.0", "a.SumTest")
                .doesNotContainKey("tc.1")
                .containsEntry("requestedTest", "*Test,!a/SumTest#adds");
    }

    @Test
    void aJvmForOneClassGoesIfThatClassIsLeftOut() throws IOException {
        record.put(
                "file.0",
                "providerConfiguration=P\ntc.0=a.SumTest\nforkTestSet=java.lang.Class|a.SlowTest");
        assertThat(fork().hasTests()).isFalse();

        record.put(
                "file.0",
                "providerConfiguration=P\ntc.0=a.SumTest\nforkTestSet=java.lang.Class|a.SumTest");
        assertThat(fork().hasTests()).isTrue();
    }

    private RecordedFork fork() {
        return new RecordedFork(record, Map.of(), name -> !name.contains("Slow"), 0);
    }
}
