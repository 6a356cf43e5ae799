package dev.mutastic.core.engine.coverage;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The tests that can only judge a mutant on plain class files, in a new JVM. What they make of it
 * behind the switch does not count.
 *
 * @param tests in Surefire's order
 * @param wholeSuite whether the other tests must run with them before the mutant is missed
 */
public record PlainTests(List<TestUnit> tests, boolean wholeSuite) {
    public static final PlainTests NONE = new PlainTests(List.of(), false);

    public PlainTests plus(PlainTests other) {
        return new PlainTests(
                Stream.concat(tests.stream(), other.tests.stream())
                        .distinct()
                        .sorted(Comparator.comparingInt(TestUnit::index))
                        .toList(),
                wholeSuite || other.wholeSuite);
    }
}
