package dev.mutastic.maven.surefire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.maven.build.Libraries;
import dev.mutastic.maven.build.Library;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformLibrariesTest {
    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"1.9.3, 5.9.3", "6.1.3, 6.1.3"})
    void addsWhatMatchesTheProjectsPlatform(String platform, String engines) {
        PlatformLibraries libraries =
                complete(
                        new Engines(true, true, false),
                        library(Engines.JUPITER_API, engines),
                        library(Engines.COMMONS, platform),
                        library(Engines.JUNIT4, "4.12"));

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
                        Engines.NONE,
                        library("a:other", "1"),
                        library(Engines.JUPITER, "5.3.1"),
                        library(Engines.ENGINE_API, "1.3.1"));

        assertThat(libraries.own())
                .map(Path::toString)
                .containsExactly(
                        "other-1", "junit-jupiter-engine-5.8.2", "junit-platform-engine-1.8.2");
        assertThat(libraries.added()).map(Path::toString).contains("junit-platform-launcher-1.8.2");
        assertThat(warnings).hasSize(1).allMatch(warning -> warning.contains("too old"));
    }

    private PlatformLibraries complete(Engines frameworks, Library... project) {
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
