package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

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
                    && types.callee(step).filter(Callee::returnsThis).isPresent()) {
                // A builder that has other uses needs its variable, and no second one.
                boolean chains =
                        count(steps.subList(0, i + 1), builder.step()) == 1
                                && IntStream.range(builder.step() + 1, i)
                                        .allMatch(between -> count(script, between) == 1);
                Value result = new Value.ResultOf(i);
                for (int later = i + 1;
                        later < steps.size() && (chains || !kept.contains(i));
                        later++) {
                    steps.set(
                            later,
                            chains
                                    ? replaced(steps.get(later), builder, result)
                                    : replaced(steps.get(later), result, builder));
                }
            }
        }
        return steps;
    }

    static long count(List<ScriptStep> steps, int result) {
        return steps.stream().flatMap(StepUses::in).filter(each -> each == result).count();
    }

    private static ScriptStep replaced(ScriptStep step, Value old, Value fresh) {
        return step.withValues(each -> each.equals(old) ? fresh : each);
    }

    /** Whether all that use a step's result would take it, with no cast, as one of this type. */
    static boolean take(List<ScriptStep> steps, int result, Type type, CastRules types) {
        Value value = new Value.ResultOf(result);
        for (ScriptStep step :
                type.equals(steps.get(result).result()) ? List.<ScriptStep>of() : steps) {
            if (value.equals(step.receiver())
                    && types.methods(type.getInternalName(), step.name()).stream()
                            .noneMatch(it -> it.answers(step))) {
                return false;
            }
            Type[] parameters = Type.getArgumentTypes(step.descriptor());
            for (int i = 0; i < parameters.length; i++) {
                Value argument = step.arguments().get(i);
                if (in(argument).anyMatch(each -> each == result)
                        && !(argument.equals(value)
                                && types.widens(
                                        SourceType.of(type), SourceType.of(parameters[i])))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Without these steps, whose results none of the others uses. */
    static List<ScriptStep> without(List<ScriptStep> steps, Set<Integer> dropped) {
        return IntStream.range(0, steps.size())
                .filter(i -> !dropped.contains(i))
                .mapToObj(i -> steps.get(i).withValues(value -> renumbered(value, dropped)))
                .toList();
    }

    private static Value renumbered(Value value, Set<Integer> dropped) {
        List<Value> elements =
                ValueWords.elements(value).stream().map(each -> renumbered(each, dropped)).toList();
        if (value instanceof Value.ArrayOf array) {
            return new Value.ArrayOf(array.type(), elements);
        } else if (value instanceof Value.CollectionOf collection) {
            return new Value.CollectionOf(collection.kind(), elements);
        }
        return value instanceof Value.ResultOf of
                ? new Value.ResultOf(
                        of.step() - (int) dropped.stream().filter(i -> i < of.step()).count())
                : value;
    }
}
