package dev.mutastic.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.OracleGraph.Graded;
import dev.mutastic.events.OracleGraph.Quality;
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
                .isEqualTo(new OracleTotals(2, 0, 1, 66.6, List.of(), List.of("B#runs")));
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
                                2, 1, 2, 40.0, List.of("A#fixed"), List.of("A#idles", "B#runs")));
    }
}
