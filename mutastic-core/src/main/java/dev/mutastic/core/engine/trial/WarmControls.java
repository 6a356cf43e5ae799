package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.project.Tuning;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The controls that a warm worker has passed in its present state. While no trial changes what is
 * watched, or touches what is not, another would repeat them step for step.
 */
final class WarmControls {

    private final Map<List<TestUnit>, Integer> passes = new HashMap<>();

    void passed(List<TestUnit> units) {
        if (units.stream().noneMatch(TestUnit::varies)) {
            passes.merge(units, 1, Integer::sum);
        }
    }

    /** Now and then it asks for a real control, in case a test is flaky in some unknown way. */
    boolean wouldPass(List<TestUnit> units) {
        int count = passes.getOrDefault(units, 0);
        // The second pass shows that the first left nothing. A long test is too dear for that.
        int needed = units.stream().anyMatch(TestUnit::isLong) ? 1 : 2;
        if (count < needed || count % Tuning.CONTROL_USES == 0) {
            return false;
        }
        passes.put(units, count + 1);
        return true;
    }

    void forget() {
        passes.clear();
    }

    /** A library's state may have changed, which only a test that calls one can tell. */
    void forgetOutward() {
        passes.keySet().removeIf(units -> units.stream().anyMatch(TestUnit::callsOutward));
    }
}
