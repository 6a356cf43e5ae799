package dev.mutastic.maven.surefire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.maven.config.Configurations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SurefireSettingsTest {
    @TempDir Path folder;

    @Test
    void laterSourcesOfSystemPropertiesWin() throws IOException {
        Path file = Files.writeString(folder.resolve("test.properties"), "b=file\nc=file");
        Properties commandLine = new Properties();
        commandLine.putAll(Map.of("d", "typed", "mutastic.workers", "1"));
        SurefireExecution surefire =
                surefire(
                        "3.5.6",
                        """
                <systemProperties><property><name>a</name><value>old</value></property><b>old</b></systemProperties>
                <systemPropertiesFile>%s</systemPropertiesFile>
                <systemPropertyVariables><c>pom</c><d>pom</d><e/></systemPropertyVariables>"""
                                .formatted(file));

        assertThat(TestEnvironment.systemProperties(surefire, commandLine, new Warnings(List.of())))
                .isEqualTo(Map.of("a", "old", "b", "file", "c", "pom", "d", "typed", "e", ""));
    }

    @Test
    void theEnvironmentIsOnlyChangedForAFork() {
        String settings =
                "<environmentVariables><A>1</A></environmentVariables><excludedEnvironmentVariables>B</excludedEnvironmentVariables>";
        TestJvm jvm = new TestJvm(folder.resolve("bin/java"), true);

        assertThat(TestEnvironment.variables(surefire("3.5.6", settings), jvm, Map.of("B", "2")))
                .isEqualTo(Map.of("A", "1", "JAVA_HOME", folder.toString()));
        assertThat(
                        TestEnvironment.variables(
                                surefire("3.5.6", settings + "<forkCount>0</forkCount>"),
                                jvm,
                                Map.of("B", "2")))
                .isEqualTo(Map.of("B", "2"));
    }

    @Test
    void whatIsNotFollowedIsNamed() {
        assertThat(
                        Departures.of(
                                surefire(
                                        "3.5.6",
                                        "<runOrder>alphabetical</runOrder><parallel>none</parallel>")))
                .isEmpty();
        assertThat(Departures.of(surefire("3.5.6", "<runOrder>random</runOrder>")))
                .singleElement()
                .asString()
                .contains("runOrder");
        Map.of("forkCount", "1C", "failOnFlakeCount", "2", "parallelTestsTimeoutInSeconds", "60")
                .forEach(
                        (name, value) ->
                                assertThat(
                                                Departures.of(
                                                        surefire(
                                                                "3.5.6",
                                                                "<%s>%s</%1$s>"
                                                                        .formatted(name, value))))
                                        .singleElement()
                                        .asString()
                                        .contains(name));
    }

    @Test
    void aFlakeThatFailsTheBuildIsNotForgiven() {
        String reruns = "<rerunFailingTestsCount>2</rerunFailingTestsCount>";

        assertThat(surefire("3.5.6", reruns).reruns()).isEqualTo(2);
        assertThat(surefire("3.5.6", reruns + "<failOnFlakeCount>1</failOnFlakeCount>").reruns())
                .isZero();
    }

    @Test
    void integrationTestsGoWithoutArgumentsThatNothingHasSet() {
        var settings =
                Configurations.of(
                        "<argLine>@{set} @{agent} ${other} -Da=@{b}</argLine>",
                        Map.of("set", "-ea"));

        assertThat(
                        new SurefireExecution("it", "3.5.6", settings, List.of(), true)
                                .argLine()
                                .split(" +"))
                .containsExactly("@{set}", "-Da=@{b}");
    }

    private static SurefireExecution surefire(String version, String settings) {
        return new SurefireExecution(
                "test", version, Configurations.of(settings), List.of(), false);
    }
}
