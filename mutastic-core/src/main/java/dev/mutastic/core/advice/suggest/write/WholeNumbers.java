package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.Suggestion;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Suggestion} of a call that takes whole numbers alone. */
final class WholeNumbers {
    private WholeNumbers() {}

    /** Null unless the script is one such call, on an object that such constructors made. */
    static @Nullable Suggestion suggestion(
            Script script, SuggestedTest test, @Nullable EdgeUse edge, CastRules types) {
        List<ScriptStep> steps = script.steps();
        List<Suggestion.Receiver> receivers = new ArrayList<>();
        for (ScriptStep step : steps.subList(0, steps.size() - 1)) {
            // Each after the first is an inner class of the one before.
            int outer = receivers.isEmpty() ? 0 : 1;
            List<Value> all = step.arguments();
            if (!step.constructs()
                    || all.size() < outer
                    || (outer == 1 && !all.get(0).equals(new Value.ResultOf(receivers.size() - 1)))
                    || !areWhole(all.subList(outer, all.size()))
                    || (outer == 1 && !isInner(step, steps.get(receivers.size() - 1)))) {
                return null;
            }
            receivers.add(
                    new Suggestion.Receiver(
                            types.classes().simpleName(step.owner().getInternalName()),
                            numbers(all.subList(outer, all.size())),
                            names(step, types).stream().skip(outer).toList()));
        }
        ScriptStep last = script.last();
        boolean onLatest =
                receivers.isEmpty()
                        ? !(last.receiver() instanceof Value.Literal)
                        : new Value.ResultOf(receivers.size() - 1).equals(last.receiver());
        if (!onLatest || !areWhole(last.arguments())) {
            return null;
        }
        List<String> names = names(last, types);
        String origin = receivers.isEmpty() ? null : script.origin();
        return new Suggestion(
                test.call(),
                names.isEmpty()
                        ? IntStream.range(0, last.arguments().size())
                                .mapToObj(i -> "arg" + i)
                                .toList()
                        : names,
                numbers(last.arguments()),
                receivers,
                test.today(),
                test.withMutant(),
                edge == null ? null : edge.named(),
                origin == null ? null : origin.replaceFirst("^[^#]*\\.", ""));
    }

    private static boolean isInner(ScriptStep step, ScriptStep outer) {
        return step.owner().getInternalName().startsWith(outer.owner().getInternalName() + "$");
    }

    private static List<String> names(ScriptStep step, CastRules types) {
        return types.callee(step).map(Callee::parameterNames).orElse(List.of());
    }

    private static boolean areWhole(List<Value> values) {
        return values.stream()
                .allMatch(
                        each ->
                                each instanceof Value.Literal literal
                                        && Literals.isWhole(literal.value()));
    }

    private static List<Long> numbers(List<Value> values) {
        return values.stream()
                .map(each -> ((Number) ((Value.Literal) each).value()).longValue())
                .toList();
    }
}
