package dev.mutastic.events;

import dev.mutastic.events.OracleGraph.Quality;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How many tests check a computed value, only constants, or nothing.
 *
 * @param coverage the strong tests as a percentage of those graded; none if no test is graded
 * @param noneTests empty with {@code allowNoOracleTests}
 * @param unknownTests those that could not be read, which are in no other total
 */
public record OracleTotals(
        int strong,
        int constant,
        int none,
        @Nullable Double coverage,
        List<String> constantTests,
        List<String> noneTests,
        List<String> unknownTests) {

    public OracleTotals {
        // A stream need not have the field.
        unknownTests = Objects.requireNonNullElse(unknownTests, List.of());
    }

    public static OracleTotals of(List<OracleGraph.Graded> tests, boolean allowNone) {
        List<String> constant = named(tests, Quality.CONSTANT);
        List<String> none = named(tests, Quality.NONE);
        return of(
                named(tests, Quality.STRONG).size(),
                constant.size(),
                none.size(),
                constant,
                allowNone ? List.of() : none,
                named(tests, Quality.UNKNOWN));
    }

    /** The tests whose grade is known. */
    public int graded() {
        return strong + constant + none;
    }

    public int tests() {
        return graded() + unknownTests.size();
    }

    /** With those of another module. */
    public OracleTotals plus(OracleTotals other) {
        return of(
                strong + other.strong,
                constant + other.constant,
                none + other.none,
                both(constantTests, other.constantTests),
                both(noneTests, other.noneTests),
                both(unknownTests, other.unknownTests));
    }

    private static OracleTotals of(
            int strong,
            int constant,
            int none,
            List<String> constantTests,
            List<String> noneTests,
            List<String> unknownTests) {
        int all = strong + constant + none;
        // Rounded down, so that 100 means every test.
        Double coverage = all == 0 ? null : Math.floorDiv(strong * 1000L, all) / 10.0;
        return new OracleTotals(
                strong, constant, none, coverage, constantTests, noneTests, unknownTests);
    }

    private static List<String> both(List<String> some, List<String> more) {
        return Stream.concat(some.stream(), more.stream()).sorted().toList();
    }

    private static List<String> named(List<OracleGraph.Graded> tests, Quality quality) {
        return tests.stream()
                .filter(test -> test.quality() == quality)
                .map(OracleGraph.Graded::test)
                .toList();
    }
}
