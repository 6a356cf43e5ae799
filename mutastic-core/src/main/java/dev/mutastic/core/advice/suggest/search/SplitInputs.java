package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Gives an object its input in two calls, or only the first part. What a decoder, a digest or a
 * stream keeps from one call to the next matters only then.
 */
final class SplitInputs {
    private static final int MOST_CUTS = 8;

    private SplitInputs() {}

    static List<Script> of(Script script) {
        ScriptStep last = script.last();
        List<Script> found = new ArrayList<>();
        if (!(last.receiver() instanceof Value.ResultOf)
                || !last.descriptor().matches(".*\\)[VZ]")) {
            return found;
        }
        Set<Integer> feeding = feeding(script);
        for (int step : feeding) {
            List<Value> arguments = script.steps().get(step).arguments();
            for (int i = 0; i < arguments.size() && found.isEmpty(); i++) {
                String text = TextInputs.textOf(arguments.get(i)).orElse("");
                for (int cut : cuts(text.length())) {
                    Script first =
                            Scripts.withArgument(
                                    script,
                                    step,
                                    i,
                                    TextInputs.like(arguments.get(i), text.substring(0, cut)));
                    Script second =
                            Scripts.withArgument(
                                    script,
                                    step,
                                    i,
                                    TextInputs.like(arguments.get(i), text.substring(cut)));
                    found.addAll(List.of(followedBy(first, second, feeding), first));
                }
            }
        }
        return found;
    }

    /** Next to both ends, and evenly between them. */
    private static Set<Integer> cuts(int length) {
        Set<Integer> cuts = new TreeSet<>(List.of(1, length - 2, length - 1));
        for (int i = 1; i <= MOST_CUTS - 3; i++) {
            cuts.add(i * length / (MOST_CUTS - 2));
        }
        cuts.removeIf(cut -> cut < 1 || cut >= length);
        return cuts;
    }

    /** The last step, and those that make or fill what it is given, such as a buffer. */
    private static Set<Integer> feeding(Script script) {
        int last = script.steps().size() - 1;
        Set<Integer> feeding = new TreeSet<>(List.of(last));
        for (Value leaf : Scripts.leaves(script.last())) {
            if (leaf instanceof Value.ResultOf given && !leaf.equals(script.last().receiver())) {
                feeding.add(given.step());
            }
        }
        for (int step = 0; step < last; step++) {
            if (script.steps().get(step).receiver() instanceof Value.ResultOf filled
                    && feeding.contains(filled.step())) {
                feeding.add(step);
            }
        }
        return feeding;
    }

    private static Script followedBy(Script first, Script second, Set<Integer> repeated) {
        List<ScriptStep> steps = new ArrayList<>(first.steps());
        Map<Integer, Integer> moved = new HashMap<>();
        for (int step : repeated) {
            steps.add(
                    Scripts.mapLeaves(
                            second.steps().get(step),
                            Scripts.renumbering(old -> moved.getOrDefault(old, old))));
            moved.put(step, steps.size() - 1);
        }
        return new Script(steps, first.origin());
    }
}
