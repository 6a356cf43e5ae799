package dev.mutastic.events;

import dev.mutastic.events.OracleGraph.Quality;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How many tests check a computed value, only constants, or nothing.
 *
 * @param coverage the strong tests as a percentage of all; none if there is no test
 * @param noneTests empty with {@code allowNoOracleTests}
 */
public record OracleTotals(
        int strong,
        int constant,
        int none,
        @Nullable Double coverage,
        List<String> constantTests,
        List<String> noneTests) {
    public static OracleTotals of(List<OracleGraph.Graded> tests, boolean allowNone) {
        List<String> constant = named(tests, Quality.CONSTANT);
        List<String> none = named(tests, Quality.NONE);
        return of(
                tests.size() - constant.size() - none.size(),
                constant.size(),
                none.size(),
                constant,
                allowNone ? List.of() : none);
    }

    public int tests() {
        return strong + constant + none;
    }

    /** With those of another module. */
    public OracleTotals plus(OracleTotals other) {
        return of(
                strong + other.strong,
                constant + other.constant,
                none + other.none,
                Stream.concat(constantTests.stream(), other.constantTests.stream())
                        .sorted()
                        .toList(),
                Stream.concat(noneTests.stream(), other.noneTests.stream()).sorted().toList());
    }

    private static OracleTotals of(
            int strong,
            int constant,
            int none,
            List<String> constantTests,
            List<String> noneTests) {
        int all = strong + constant + none;
        // Rounded down, so that 100 means every test.
        Double coverage = all == 0 ? null : Math.floorDiv(strong * 1000L, all) / 10.0;
        return new OracleTotals(strong, constant, none, coverage, constantTests, noneTests);
    }

    private static List<String> named(List<OracleGraph.Graded> tests, Quality quality) {
        return tests.stream()
                .filter(test -> test.quality() == quality)
                .map(OracleGraph.Graded::test)
                .toList();
    }
}
