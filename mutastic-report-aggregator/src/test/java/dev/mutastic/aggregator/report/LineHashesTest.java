package dev.mutastic.aggregator.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The expected values are what GitHub's upload action gives for these texts. */
class LineHashesTest {
    @Test
    void hashesAByteOrderMarkEveryKindOfLineEndAndTheEndOfTheFile() {
        assertThat(hashes("\uFEFFclass Caf\u00e9 {\r\n\tint a;\r}\n"))
                .containsExactly(
                        "d0dfe6e301462fc:1",
                        "d1e6c29d4a6a6dcf:1",
                        "32dce9ccfdbc9d3e:1",
                        "c129715d7a2bc9a3:1");
    }

    @Test
    void numbersTheLinesThatHashAlike() {
        assertThat(hashes("count++;\n".repeat(30)))
                .startsWith("3b0c348d1931503:1", "3b0c348d1931503:2");
    }

    private static List<String> hashes(String text) {
        return LineHashes.of(text.getBytes(StandardCharsets.UTF_8));
    }
}
