package dev.mutastic.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.OracleGraph.Graded;
import dev.mutastic.events.OracleGraph.Quality;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class OracleTotalsTest {
    private static final List<Graded> TESTS =
            List.of(
                    new Graded("B#sums", Quality.STRONG),
                    new Graded("B#adds", Quality.STRONG),
                    new Graded("B#runs", Quality.NONE));

    @Test
    void coverageIsRoundedDownAndAbsentWithNoTest() {
        assertThat(OracleTotals.of(TESTS, false))
                .isEqualTo(
                        new OracleTotals(2, 0, 1, 66.6, List.of(), List.of("B#runs"), List.of()));
        assertThat(OracleTotals.of(List.of(), false).coverage()).isNull();
    }

    @Test
    void modulesAddUp() {
        OracleTotals other =
                OracleTotals.of(
                        List.of(
                                new Graded("A#idles", Quality.NONE),
                                new Graded("A#fixed", Quality.CONSTANT)),
                        false);

        assertThat(OracleTotals.of(TESTS, false).plus(other))
                .isEqualTo(
                        new OracleTotals(
                                2,
                                1,
                                2,
                                40.0,
                                List.of("A#fixed"),
                                List.of("A#idles", "B#runs"),
                                List.of()));
    }

    @Test
    void aTestThatCouldNotBeReadLeavesTheCoverageAlone() {
        OracleTotals unread = OracleTotals.of(List.of(new Graded("C", Quality.UNKNOWN)), false);

        assertThat(unread.coverage()).isNull();
        assertThat(OracleTotals.of(TESTS, false).plus(unread))
                .isEqualTo(
                        new OracleTotals(
                                2, 0, 1, 66.6, List.of(), List.of("B#runs"), List.of("C")));
    }

    @Test
    void readsTotalsThatNameNoUnknownTests() throws IOException {
        String stored =
                """
        {"strong":2,"constant":0,"none":1,"coverage":66.6,"constantTests":[],"noneTests":["B#runs"]}""";

        assertThat(
                        EventJson.readDocument(
                                new ByteArrayInputStream(stored.getBytes(StandardCharsets.UTF_8)),
                                OracleTotals.class))
                .isEqualTo(OracleTotals.of(TESTS, false));
    }
}
