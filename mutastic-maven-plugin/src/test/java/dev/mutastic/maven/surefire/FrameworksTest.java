package dev.mutastic.maven.surefire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.maven.build.Libraries;
import dev.mutastic.maven.build.Library;
import dev.mutastic.maven.config.Configurations;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameworksTest {
    private static final Map<String, List<String>> LIBRARIES =
            Map.of(
                    "junit4", List.of(Frameworks.JUNIT4),
                    "testng", List.of(Frameworks.TESTNG),
                    "api", List.of(Frameworks.JUPITER_API, Frameworks.COMMONS),
                    "jupiter",
                            List.of(
                                    Frameworks.JUPITER_API,
                                    Frameworks.COMMONS,
                                    Frameworks.JUPITER,
                                    Frameworks.ENGINE_API));

    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({
        "2.12.4, jupiter, false, false, false, false",
        "2.12.4, jupiter junit4, false, false, true, false",
        "2.22.2, api junit4, false, false, true, false",
        "3.5.6, api junit4, true, true, true, false",
        "3.5.6, jupiter junit4 testng, true, false, false, false",
        "3.5.6, testng junit4, false, false, true, true",
        "3.6.1, jupiter junit4 testng, true, false, true, true",
    })
    void followsTheVersionOfSurefire(
            String version,
            String libraries,
            boolean platform,
            boolean addsJupiter,
            boolean junit4,
            boolean testNg) {
        Set<String> project =
                Stream.of(libraries.split(" "))
                        .flatMap(name -> LIBRARIES.get(name).stream())
                        .collect(Collectors.toSet());
        SurefireExecution surefire =
                new SurefireExecution("test", version, Configurations.of(""), List.of());

        assertThat(Frameworks.of(surefire, project, Set.of()))
                .isEqualTo(new Frameworks(platform, addsJupiter, junit4, testNg));
    }

    @ParameterizedTest
    @CsvSource({"1.9.3, 5.9.3", "6.1.3, 6.1.3"})
    void addsWhatMatchesTheProjectsPlatform(String platform, String engines) {
        PlatformLibraries libraries =
                complete(
                        new Frameworks(true, true, true, false),
                        library(Frameworks.JUPITER_API, engines),
                        library(Frameworks.COMMONS, platform),
                        library(Frameworks.JUNIT4, "4.12"));

        assertThat(libraries.added())
                .map(Path::toString)
                .contains(
                        "junit-jupiter-engine-" + engines, "junit-vintage-engine-" + engines,
                        "junit-platform-launcher-" + platform, "junit-platform-engine-" + platform)
                .noneMatch(name -> name.contains("commons"));
        assertThat(warnings).isEmpty();
    }

    @Test
    void replacesWhatIsTooOldInItsPlaceAndSaysSo() {
        PlatformLibraries libraries =
                complete(
                        new Frameworks(true, false, true, false),
                        library(Frameworks.JUNIT4, "3.8.1"),
                        library("a:other", "1"),
                        library(Frameworks.JUPITER, "5.3.1"),
                        library(Frameworks.ENGINE_API, "1.3.1"));

        assertThat(libraries.own())
                .map(Path::toString)
                .containsExactly(
                        "junit-4.13.2",
                        "other-1",
                        "junit-jupiter-engine-5.8.2",
                        "junit-platform-engine-1.8.2");
        assertThat(libraries.added())
                .map(Path::toString)
                .contains("hamcrest-core-1.3", "junit-platform-launcher-1.8.2");
        assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("too old"));
    }

    private PlatformLibraries complete(Frameworks frameworks, Library... project) {
        Libraries repository =
                new Libraries() {
                    @Override
                    public Library jar(String key, String version) {
                        return library(key, version);
                    }

                    @Override
                    public List<Library> withDependencies(
                            List<org.apache.maven.model.Dependency> dependencies) {
                        throw new AssertionError("Reading poms is slow");
                    }
                };
        return new PlatformLibraries(
                frameworks, List.of(project), List.of(), repository, new Warnings(warnings));
    }

    private static Library library(String key, String version) {
        String[] parts = key.split(":");
        return new Library(parts[0], parts[1], version, Path.of(parts[1] + "-" + version));
    }
}
