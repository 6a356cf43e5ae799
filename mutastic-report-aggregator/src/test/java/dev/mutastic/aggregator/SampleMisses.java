package dev.mutastic.aggregator;

import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.model.Status;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Missed mutants to queue. */
public final class SampleMisses {
    private SampleMisses() {}

    /**
     * @param place as {@code Class.method:line}
     */
    public static MutantResult miss(int number, String place, String operator, int tests) {
        String digits = "%08x".formatted(number);
        String[] parts = place.split("[.:]");
        String options = " -Pci -Dmutastic.id=m" + digits;
        return MutantResult.blank()
                .with(MutantResult.ID, "m" + digits)
                .with(MutantResult.FINGERPRINT, digits + digits)
                .with(MutantResult.STATUS, Status.SURVIVED)
                .with(MutantResult.OPERATOR, "mutastic/" + operator)
                .with(
                        MutantResult.LOCATION,
                        new Location(
                                parts[0] + ".java",
                                Integer.parseInt(parts[2]),
                                parts[0],
                                parts[1] + "()V",
                                null))
                .with(
                        MutantResult.MUTATION,
                        new Mutation(null, null, "a change", Mutation.Applied.toBytecode("A -> B")))
                .with(
                        MutantResult.COVERED_BY,
                        IntStream.range(0, tests).mapToObj(test -> "ATest#t" + test).toList())
                .with(MutantResult.TESTS_RUN, tests)
                .with(MutantResult.DURATION_MS, 1L)
                .with(MutantResult.DONE_WHEN, "mvn mutastic:verify" + options)
                .with(MutantResult.REPRODUCE, "mvn mutastic:explain" + options)
                .with(MutantResult.IGNORE, "mvn mutastic:ignore" + options)
                .with(MutantResult.PROPOSE, "mvn mutastic:ignore -Dmutastic.propose" + options)
                .with(MutantResult.RENDERED, "rendered");
    }

    public static MutantResult withTest(MutantResult mutant, String code) {
        return mutant.with(MutantResult.INPUTS, Map.of("total", List.of(50L, 250L)))
                .with(
                        MutantResult.SUGGESTED_TEST,
                        SuggestedTest.of("ATest", "edge", code, "a(100)", "10", "0")
                                .withFile("test/ATest.java", null));
    }
}
