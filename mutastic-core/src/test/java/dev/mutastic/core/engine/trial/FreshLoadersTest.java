package dev.mutastic.core.engine.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.project.TestSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FreshLoadersTest {
    @Test
    void aNewLoaderMustRenewEveryTest(@TempDir Path root) throws IOException {
        Files.createFile(Files.createDirectory(root.resolve("shop")).resolve("OwnTest.class"));

        assertThat(suffice(root, "kit-1.jar", "shop.OwnTest")).isTrue();
        assertThat(suffice(root, "kit-1.jar", "shop.OwnTest", "kit.ScannedTest")).isFalse();
        assertThat(suffice(root, "quarkus-junit-3.33.2.jar", "shop.OwnTest")).isFalse();
    }

    private static boolean suffice(Path root, String library, String... tests) {
        return FreshLoaders.suffice(
                new TestSetup(
                        "default-test",
                        Path.of("java"),
                        List.of(),
                        List.of(root, Path.of(library)),
                        false,
                        Map.of(),
                        Map.of(),
                        root,
                        true,
                        List.of(root),
                        List.of(tests),
                        List.of(),
                        Map.of(),
                        "filesystem",
                        true,
                        TestSetup.Rules.USUAL));
    }
}
