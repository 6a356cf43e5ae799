package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Which steps use the results of which. */
final class StepUses {
    private StepUses() {}

    /** The steps whose results are in the value, once for each mention. */
    static Stream<Integer> in(Value value) {
        if (value instanceof Value.ArrayOf array) {
            return array.elements().stream().flatMap(StepUses::in);
        }
        if (value instanceof Value.CollectionOf collection) {
            return collection.elements().stream().flatMap(StepUses::in);
        }
        return value instanceof Value.ResultOf result ? Stream.of(result.step()) : Stream.empty();
    }

    static Stream<Integer> in(ScriptStep step) {
        return Stream.concat(Stream.ofNullable(step.receiver()), step.arguments().stream())
                .flatMap(StepUses::in);
    }

    static Stream<Integer> in(StepOutcome seen) {
        return seen instanceof StepOutcome.Returned returned
                ? in(returned.value())
                : Stream.empty();
    }

    /** The same calls, with each that follows a builder's method made on what that returned. */
    static List<ScriptStep> chained(List<ScriptStep> script, Set<Integer> kept, CastRules types) {
        List<ScriptStep> steps = new ArrayList<>(script);
        for (int i = 0; i < steps.size() - 1; i++) {
            ScriptStep step = steps.get(i);
            if (step.receiver() instanceof Value.ResultOf builder
                    && !kept.contains(builder.step())
                    && step.result().equals(steps.get(builder.step()).result())
                    && count(steps.subList(0, i + 1), builder.step()) == 1
                    && types.callee(step).filter(Callee::returnsThis).isPresent()) {
                for (int later = i + 1; later < steps.size(); later++) {
                    steps.set(later, replaced(steps.get(later), builder, new Value.ResultOf(i)));
                }
            }
        }
        return steps;
    }

    private static long count(List<ScriptStep> steps, int result) {
        return steps.stream().flatMap(StepUses::in).filter(each -> each == result).count();
    }

    private static ScriptStep replaced(ScriptStep step, Value old, Value fresh) {
        return step.withValues(each -> each.equals(old) ? fresh : each);
    }
}
