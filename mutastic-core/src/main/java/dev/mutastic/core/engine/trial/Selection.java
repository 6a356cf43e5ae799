package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.project.Tuning;
import java.util.ArrayList;
import java.util.List;

/**
 * Which tests a trial runs.
 *
 * @param launches the units of each launch; none for the whole suite, as Surefire runs it
 */
public record Selection(List<List<TestUnit>> launches) {
    public static final Selection SUITE = new Selection(List.of());

    /** All in one launch. */
    public static Selection of(List<TestUnit> units) {
        return new Selection(List.of(List.copyOf(units)));
    }

    /**
     * In ever larger launches: most mutants fall to the first test, and finding a test has a price.
     */
    public static Selection likeliestFirst(List<TestUnit> units) {
        List<List<TestUnit>> launches = new ArrayList<>();
        for (int from = 0, size = 1;
                from < units.size();
                from += size, size *= Tuning.LAUNCH_GROWTH) {
            launches.add(units.subList(from, Math.min(units.size(), from + size)));
        }
        return new Selection(launches);
    }

    public boolean isSuite() {
        return launches.isEmpty();
    }

    public List<TestUnit> units(TestUnits tests) {
        return isSuite() ? tests.all() : launches.stream().flatMap(List::stream).toList();
    }
}
