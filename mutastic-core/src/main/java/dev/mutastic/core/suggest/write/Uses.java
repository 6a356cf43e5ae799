package dev.mutastic.core.suggest.write;

import dev.mutastic.core.suggest.script.Seen;
import dev.mutastic.core.suggest.script.Step;
import dev.mutastic.core.suggest.script.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Which steps use the results of which. */
final class Uses {
    private Uses() {}

    /** The steps whose results are in the value, once for each mention. */
    static Stream<Integer> in(Value value) {
        if (value instanceof Value.ArrayOf array) {
            return array.elements().stream().flatMap(Uses::in);
        }
        if (value instanceof Value.CollectionOf collection) {
            return collection.elements().stream().flatMap(Uses::in);
        }
        return value instanceof Value.ResultOf result ? Stream.of(result.step()) : Stream.empty();
    }

    static Stream<Integer> in(Step step) {
        return Stream.concat(Stream.ofNullable(step.receiver()), step.arguments().stream())
                .flatMap(Uses::in);
    }

    static Stream<Integer> in(Seen seen) {
        return seen instanceof Seen.Returned returned ? in(returned.value()) : Stream.empty();
    }

    /** The same calls, with each that follows a builder's method made on what that returned. */
    static List<Step> chained(List<Step> script, Set<Integer> kept, Types types) {
        List<Step> steps = new ArrayList<>(script);
        for (int i = 0; i < steps.size() - 1; i++) {
            Step step = steps.get(i);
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

    private static long count(List<Step> steps, int result) {
        return steps.stream().flatMap(Uses::in).filter(each -> each == result).count();
    }

    private static Step replaced(Step step, Value old, Value fresh) {
        return new Step(
                step.owner(),
                step.name(),
                step.descriptor(),
                old.equals(step.receiver()) ? fresh : step.receiver(),
                step.arguments().stream().map(each -> each.equals(old) ? fresh : each).toList());
    }
}
