package dev.mutastic.core.impact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.setup.TestSetup;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SurroundingsTest {
    @TempDir Path folder;

    @Test
    void aReactorHasTheSameAtAnotherPathButNotWithAnotherSetting() {
        assertThat(in("here", "fast"))
                .isEqualTo(in("there", "fast"))
                .isNotEqualTo(in("here", "slow"));
    }

    private Surroundings in(String checkout, String mode) {
        Path upstream = folder.resolve(checkout).resolve("lib/target/classes");
        return Surroundings.of(
                new TestSetup(
                        "default-test",
                        folder.resolve("java"),
                        List.of(),
                        List.of(upstream),
                        false,
                        Map.of(),
                        Map.of("surefire.test.class.path", upstream.toString(), "mode", mode),
                        folder.resolve(checkout).resolve("app"),
                        true,
                        List.of(),
                        List.of(),
                        List.of(),
                        Map.of(),
                        "filesystem",
                        true));
    }
}
