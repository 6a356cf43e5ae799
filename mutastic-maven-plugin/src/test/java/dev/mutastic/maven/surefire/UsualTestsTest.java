package dev.mutastic.maven.surefire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.maven.build.Library;
import dev.mutastic.maven.config.Configurations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsualTestsTest {
    private static final Map<String, List<String>> LIBRARIES =
            Map.of(
                    "junit4", List.of("junit:junit:4.13.2"),
                    "old", List.of("junit:junit:4.11"),
                    "testng", List.of("org.testng:testng:7.10.2"),
                    "runner", List.of(Engines.PLATFORM_RUNNER + ":1"),
                    "api", List.of(Engines.JUPITER_API + ":5", Engines.COMMONS + ":1"),
                    "engine", List.of(Engines.JUPITER + ":5", Engines.ENGINE_API + ":1"));

    @TempDir Path folder;

    @ParameterizedTest
    @CsvSource({
        "2.12.4, junit4, ''",
        "2.22.2, api engine, ''",
        "3.5.6, api, <groups>quick</groups>",
        "3.5.6, api engine junit4, <excludes><a>**/Slow*</a></excludes>",
        "3.6.1, testng, <excludedGroups>slow</excludedGroups>",
        "3.6.1, junit4, <test>SumTest</test>",
    })
    void theUsualProjectCostsNoJvm(String version, String libraries, String settings) {
        assertThat(choose(version, libraries, settings)).isPresent();
    }

    @ParameterizedTest
    @CsvSource({
        "2.12.4, api engine, ''",
        "2.12.4, junit4, <includes><a>SumTest.java</a></includes>",
        "2.22.2, api, ''",
        "3.5.6, old, ''",
        "3.5.6, testng, ''",
        "3.6.1, testng junit4, ''",
        "3.5.6, api junit4, ''",
        "3.5.6, api engine junit4 runner, ''",
        "3.5.6, junit4, <groups>a.Quick</groups>",
        "3.5.6, junit4, <properties><listener>a.B</listener></properties>",
        "3.5.6, api engine, <excludes><exclude/></excludes>",
        "3.5.6, api engine, <includesFile>tests.txt</includesFile>",
        "3.6.1, testng, <suiteXmlFiles><a>testng.xml</a></suiteXmlFiles>",
        "3.6.1, api engine junit4, ''",
    })
    void anythingElseIsLeftToSurefire(String version, String libraries, String settings) {
        assertThat(choose(version, libraries, settings)).isEmpty();
    }

    @Test
    void theScanFollowsTheVersionAndThePatterns() throws IOException {
        Path classes = Files.createDirectory(folder.resolve("a"));
        for (String name : List.of("OneTest", "OneTest$InnerTest", "TwoTests", "Helper")) {
            Files.createFile(classes.resolve(name + ".class"));
        }

        assertThat(scan("2.12.4", "")).containsExactly("a.OneTest");
        assertThat(scan("3.5.6", "")).containsExactlyInAnyOrder("a.OneTest", "a.TwoTests");
        assertThat(scan("3.5.6", "<excludes>**/Two*</excludes>"))
                .containsExactlyInAnyOrder("a.OneTest", "a.OneTest$InnerTest");
        assertThat(scan("3.5.6", "<test>Helper#x</test><excludes>**/*</excludes>"))
                .containsExactly("a.Helper");
    }

    private List<String> scan(String version, String settings) {
        return choose(version, "junit4", settings).orElseThrow().classes();
    }

    private Optional<ChosenTests> choose(String version, String libraries, String settings) {
        return new UsualTests(
                        new SurefireExecution(
                                "test", version, Configurations.of(settings), List.of(), false),
                        Stream.of(libraries.split(" "))
                                .flatMap(name -> LIBRARIES.get(name).stream())
                                .map(id -> id.split(":"))
                                .map(id -> new Library(id[0], id[1], id[2], folder))
                                .toList())
                .in(folder);
    }
}
