package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.ArrayOf;
import dev.mutastic.core.advice.suggest.script.Value.CollectionOf;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Edits of scripts, which keep each step's references to earlier results right. */
final class Scripts {
    private Scripts() {}

    /** The receiver, if any, and the arguments. */
    static List<Value> operands(ScriptStep step) {
        List<Value> all = new ArrayList<>(step.arguments());
        if (step.receiver() != null) {
            all.add(0, step.receiver());
        }
        return all;
    }

    static List<Value> elements(Value value) {
        if (value instanceof ArrayOf array) {
            return array.elements();
        }
        return value instanceof CollectionOf collection ? collection.elements() : List.of();
    }

    static boolean isGroup(Value value) {
        return value instanceof ArrayOf || value instanceof CollectionOf;
    }

    static Value withElements(Value group, List<Value> elements) {
        return group instanceof ArrayOf array
                ? new ArrayOf(array.type(), elements)
                : new CollectionOf(((CollectionOf) group).kind(), elements);
    }

    /** The operands, with arrays and collections opened. */
    static List<Value> leaves(ScriptStep step) {
        List<Value> leaves = new ArrayList<>();
        operands(step).forEach(each -> addLeaves(each, leaves));
        return leaves;
    }

    private static void addLeaves(Value value, List<Value> leaves) {
        if (isGroup(value)) {
            elements(value).forEach(each -> addLeaves(each, leaves));
        } else {
            leaves.add(value);
        }
    }

    static <T> List<T> literals(List<ScriptStep> steps, Class<T> kind) {
        List<T> found = new ArrayList<>();
        for (ScriptStep step : steps) {
            for (Value leaf : leaves(step)) {
                if (leaf instanceof Literal literal && kind.isInstance(literal.value())) {
                    found.add(kind.cast(literal.value()));
                }
            }
        }
        return found;
    }

    static ScriptStep mapLeaves(ScriptStep step, UnaryOperator<Value> change) {
        return step.withValues(each -> mapLeaves(each, change));
    }

    static Value mapLeaves(Value value, UnaryOperator<Value> change) {
        return isGroup(value)
                ? withElements(
                        value, elements(value).stream().map(e -> mapLeaves(e, change)).toList())
                : change.apply(value);
    }

    static UnaryOperator<Value> renumbering(IntUnaryOperator to) {
        return value ->
                value instanceof ResultOf of ? new ResultOf(to.applyAsInt(of.step())) : value;
    }

    static <T> List<T> with(List<T> list, int index, T element) {
        List<T> copy = new ArrayList<>(list);
        copy.set(index, element);
        return copy;
    }

    static ScriptStep withArgument(ScriptStep step, int index, Value value) {
        List<Value> arguments = with(step.arguments(), index, value);
        return new ScriptStep(
                step.owner(), step.name(), step.descriptor(), step.receiver(), arguments);
    }

    static Script withArgument(Script script, int step, int index, Value value) {
        ScriptStep changed = withArgument(script.steps().get(step), index, value);
        return new Script(with(script.steps(), step, changed), script.origin());
    }

    static Script head(Script script, int length) {
        return new Script(List.copyOf(script.steps().subList(0, length)), script.origin());
    }

    /** The script with {@code head} in place of its first {@code replaced} steps, and longer. */
    static Script withHead(Script script, int replaced, List<ScriptStep> head) {
        int shift = head.size() - replaced;
        List<ScriptStep> steps = new ArrayList<>(head);
        for (ScriptStep step : script.steps().subList(replaced, script.steps().size())) {
            steps.add(mapLeaves(step, renumbering(i -> i < replaced ? i : i + shift)));
        }
        return new Script(steps, script.origin());
    }

    /**
     * The script without a step and those that need its result. A step of a fluent chain is bridged
     * instead.
     */
    static Script without(Script script, int dropped) {
        List<ScriptStep> kept = new ArrayList<>();
        int[] moved = new int[script.steps().size()];
        for (int i = 0; i < moved.length; i++) {
            ScriptStep step = mapLeaves(script.steps().get(i), renumbering(old -> moved[old]));
            if (i == dropped) {
                boolean fluent = step.result().equals(step.owner());
                moved[i] = fluent && step.receiver() instanceof ResultOf of ? of.step() : -1;
            } else if (leaves(step).contains(new ResultOf(-1))) {
                moved[i] = -1;
            } else {
                moved[i] = kept.size();
                kept.add(step);
            }
        }
        return new Script(kept, script.origin());
    }

    /** The script without those steps before its last that fit the test and that nothing uses. */
    static Script withoutUnused(Script script, Predicate<ScriptStep> test) {
        Script rest = script;
        for (int i = script.steps().size() - 2; i >= 0; i--) {
            Value result = new ResultOf(i);
            if (test.test(rest.steps().get(i))
                    && rest.steps().stream().noneMatch(step -> leaves(step).contains(result))) {
                rest = without(rest, i);
            }
        }
        return rest;
    }
}
