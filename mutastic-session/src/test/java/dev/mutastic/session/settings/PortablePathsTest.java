package dev.mutastic.session.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PortablePathsTest {
    @Test
    void twoCheckoutsHideTheirFoldersAlike() {
        assertThat(hidden("/src", "/src/.m2"))
                .isEqualTo(hidden("/jobs/shop", "/home/ci/repository"));
    }

    private static List<String> hidden(String root, String repository) {
        return new PortablePaths(Path.of(root), Path.of(repository))
                .hide(
                        Stream.of(
                                "-Ddata=" + Path.of(root, "src/test"),
                                "-javaagent:" + Path.of(repository, "a/src/a.jar")));
    }
}
