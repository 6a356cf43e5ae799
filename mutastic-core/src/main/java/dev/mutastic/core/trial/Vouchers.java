package dev.mutastic.core.trial;

import dev.mutastic.core.coverage.TestUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The controls that a warm worker has passed in its present state. While no trial changes what is
 * watched, or touches what is not, another would repeat them step for step.
 */
final class Vouchers {
    private static final int PASSES_NEEDED = 2;
    private static final int USES = 16;

    private final Map<List<TestUnit>, Integer> passes = new HashMap<>();

    void passed(List<TestUnit> units) {
        if (units.stream().noneMatch(TestUnit::varies)) {
            passes.merge(units, 1, Integer::sum);
        }
    }

    /** Now and then it asks for a real control, in case a test is flaky in some unknown way. */
    boolean redeem(List<TestUnit> units) {
        int count = passes.getOrDefault(units, 0);
        int needed = units.stream().anyMatch(TestUnit::isHeavy) ? 1 : PASSES_NEEDED;
        if (count < needed || count % USES == 0) {
            return false;
        }
        passes.put(units, count + 1);
        return true;
    }

    void voidAll() {
        passes.clear();
    }
}
