package dev.mutastic.maven.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectRootTest {
    @TempDir Path top;

    @Test
    void climbsThroughAggregatorsAndTheirProfiles() throws IOException {
        pom(
                "",
                "<profiles><profile><modules><module>libs/all/pom.xml</module></modules></profile></profiles>");
        pom("libs/all", "<modules><module>core/</module></modules>");

        assertThat(ProjectRoot.of(top.resolve("libs/all/core"), List.of())).isEqualTo(top);
        assertThat(ProjectRoot.of(top.resolve("libs/sample"), List.of()))
                .isEqualTo(top.resolve("libs/sample"));
    }

    @Test
    void findsAnAggregatorBesideItsModulesPastABrokenPom() throws IOException {
        pom("", "<modules>");
        Path parent = pom("parent", "<modules><module>../core</module></modules>");

        assertThat(ProjectRoot.of(top.resolve("core"), List.of(parent)))
                .isEqualTo(top.resolve("parent"));
    }

    private Path pom(String folder, String body) throws IOException {
        return Files.writeString(
                Files.createDirectories(top.resolve(folder)).resolve("pom.xml"),
                "<project>" + body + "</project>");
    }
}
