package dev.mutastic.events;

import java.util.List;
import java.util.stream.Stream;

/**
 * The totals of a run that compared traces.
 *
 * @param compared the missed mutants for which some test's traces could be compared
 * @param changed those of them that changed what a passing test did
 * @param tests the tests that passed though their trace changed
 * @param unsteadyTests those that are no evidence, as two runs with no mutant in differ
 */
public record Differential(
        int compared, int changed, List<String> tests, List<String> unsteadyTests) {
    public static final Differential NONE = new Differential(0, 0, List.of(), List.of());

    public Differential {
        tests = tests.stream().distinct().sorted().toList();
        unsteadyTests = unsteadyTests.stream().distinct().sorted().toList();
    }

    public Differential plus(Differential other) {
        return new Differential(
                compared + other.compared,
                changed + other.changed,
                Stream.concat(tests.stream(), other.tests.stream()).toList(),
                Stream.concat(unsteadyTests.stream(), other.unsteadyTests.stream()).toList());
    }
}
