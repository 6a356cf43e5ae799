package dev.mutastic.core.engine.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ReasonTest {
    @Test
    void theManualHasOneRowForEachReason() throws IOException {
        assertThat(
                        Files.readAllLines(Path.of("../docs/verdicts.md")).stream()
                                .filter(line -> line.startsWith("| `"))
                                .map(line -> line.split("`", 3)[1]))
                .containsExactlyInAnyOrderElementsOf(
                        Arrays.stream(Reason.values()).map(Reason::name).toList());
    }
}
