package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Puts each step just before the one that first needs its result, so that the calls can be written
 * inside each other.
 */
final class StepOrder {
    private final List<ScriptStep> steps;
    private final List<ScriptStep> ordered = new ArrayList<>();
    private final Map<Integer, Integer> moved = new HashMap<>();

    private StepOrder(List<ScriptStep> steps) {
        this.steps = steps;
    }

    /** The script may then do something else, so it has to be tried again. */
    static Script of(Script script) {
        StepOrder order = new StepOrder(script.steps());
        Set<Value> used =
                script.steps().stream()
                        .flatMap(step -> Scripts.leaves(step).stream())
                        .collect(Collectors.toSet());
        for (int i = 0; i < script.steps().size(); i++) {
            if (!used.contains(new ResultOf(i))) {
                order.place(i);
            }
        }
        return new Script(order.ordered, script.origin());
    }

    private int place(int index) {
        Integer known = moved.get(index);
        if (known != null) {
            return known;
        }
        ordered.add(Scripts.mapLeaves(steps.get(index), Scripts.renumbering(this::place)));
        moved.put(index, ordered.size() - 1);
        return ordered.size() - 1;
    }
}
