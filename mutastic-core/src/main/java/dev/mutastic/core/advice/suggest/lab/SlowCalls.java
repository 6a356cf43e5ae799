package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.advice.suggest.script.Script;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The methods that have kept a script until the clock stopped it, as a power of a big number does.
 * One such script costs as much as thousands of others.
 */
final class SlowCalls {
    /** A way in to the mutant gets more chances, as there may be no other. */
    private static final int CHANCES_OF_A_WAY_IN = 3;

    private final Map<String, Integer> stops = new HashMap<>();
    private final Set<String> usual;

    /** Takes the methods that tests call, each by its name and descriptor. */
    SlowCalls(Set<String> usual) {
        this.usual = usual;
    }

    /** What tests call was slow for its arguments, and the next mutant's search may need it. */
    void nextMutant() {
        stops.keySet().removeAll(usual);
    }

    /** Takes each by its name and descriptor. */
    void add(List<String> methods) {
        methods.forEach(method -> stops.merge(method, 1, Integer::sum));
    }

    boolean ruleOut(Script script, List<String> waysIn) {
        return !stops.isEmpty()
                && script.steps().stream()
                        .map(step -> step.name() + step.descriptor())
                        .anyMatch(
                                method -> stops.getOrDefault(method, 0) >= chances(method, waysIn));
    }

    private static int chances(String method, List<String> waysIn) {
        return waysIn.stream().anyMatch(each -> each.endsWith("." + method))
                ? CHANCES_OF_A_WAY_IN
                : 1;
    }
}
