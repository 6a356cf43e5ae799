package dev.mutastic.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugin.descriptor.PluginDescriptorBuilder;
import org.junit.jupiter.api.Test;

/** The third-party notices name what the plugin runs with, and travel with it. */
class NoticesTest {
    private static final Path NOTICES = Path.of("../THIRD-PARTY-NOTICES.md");
    private static final Path META_INF = Path.of("target/classes/META-INF");

    /** {@code LauncherCheck} sees to those of the server. */
    @Test
    void theyNameEveryLibraryAndNoOther() throws Exception {
        PluginDescriptor plugin;
        try (Reader in = Files.newBufferedReader(META_INF.resolve("maven/plugin.xml"))) {
            plugin = new PluginDescriptorBuilder().build(in);
        }
        List<String> libraries =
                plugin.getDependencies().stream()
                        .filter(library -> !library.getGroupId().equals(plugin.getGroupId()))
                        .map(library -> library.getGroupId() + ":" + library.getArtifactId())
                        .toList();

        assertThat(
                        Pattern.compile("(?m)^\\| `(\\S+:\\S+)` \\| \\w")
                                .matcher(Files.readString(NOTICES).split("## The server's")[0])
                                .results()
                                .map(row -> row.group(1)))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(libraries);
    }

    /** Another release of the viewer may be built with other packages. */
    @Test
    void theyAreForTheViewerThatIsCopiedIn() throws Exception {
        String pom = Files.readString(Path.of("../mutastic-report-aggregator/pom.xml"));
        String version =
                Pattern.compile("elements</artifactId>\\s*<version>([^<]+)")
                        .matcher(pom)
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1);

        assertThat(NOTICES).content().contains("mutation-testing-elements " + version + ",");
    }

    @Test
    void theyArePackagedWithTheLicence() {
        assertThat(META_INF.resolve(NOTICES.getFileName())).hasSameBinaryContentAs(NOTICES);
        assertThat(META_INF.resolve("LICENSE")).hasSameBinaryContentAs(Path.of("../LICENSE"));
    }
}
