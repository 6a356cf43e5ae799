package dev.mutastic.maven.surefire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.events.model.SetupException;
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
    void theScanFollowsTheVersionAndThePatterns() throws IOException {
        Path classes = Files.createDirectory(folder.resolve("a"));
        for (String name : List.of("OneTest", "OneTest$InnerTest", "TwoTests", "Helper")) {
            Files.createFile(classes.resolve(name + ".class"));
        }
        Path excludes =
                Files.writeString(folder.resolve("excludes.txt"), "# slow\r\n\r\n**/Two*\r\n");

        assertThat(scan("2.12.4", "")).containsExactly("a.OneTest");
        assertThat(scan("3.5.6", "")).containsExactlyInAnyOrder("a.OneTest", "a.TwoTests");
        assertThat(scan("3.5.6", "<excludesFile>" + excludes + "</excludesFile>"))
                .containsExactlyInAnyOrder("a.OneTest", "a.OneTest$InnerTest");
        assertThat(scan("3.5.6", "<test>Helper#x</test><excludes>**/*</excludes>"))
                .containsExactly("a.Helper");
    }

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
    void categoriesBecomeTags() {
        assertThat(Categories.asTags("a.Fast.class AND NOT a.B$Db, a.Or && !a.X", List.of()))
                .isEqualTo("(a.Fast) & ! (a.B$Db)| (a.Or) & !(a.X)");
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
        Map.of(
                        "testFailureIgnore", "true",
                        "forkCount", "1C",
                        "rerunFailingTestsCount", "2",
                        "forkedProcessTimeoutInSeconds", "60")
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
    void aSuiteFileThatSaysMoreThanClassesIsRefused() throws IOException {
        Path file =
                Files.writeString(
                        folder.resolve("testng.xml"),
                        "<suite><parameter name='a' value='b'/></suite>");

        assertThatThrownBy(
                        () ->
                                TestNgSuites.of(
                                        surefire(
                                                "3.5.6",
                                                "<suiteXmlFiles>" + file + "</suiteXmlFiles>")))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll("testng.xml", "<parameter> in <suite>", "-Dtest");
    }

    private List<String> scan(String version, String settings) {
        return TestPatterns.of(surefire(version, settings)).scan(folder);
    }

    private static SurefireExecution surefire(String version, String settings) {
        return new SurefireExecution("test", version, Configurations.of(settings), List.of());
    }
}
