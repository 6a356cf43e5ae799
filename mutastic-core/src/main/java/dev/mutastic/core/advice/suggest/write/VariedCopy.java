package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.InputChange;
import dev.mutastic.core.advice.suggest.script.InputPlace;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.ValuePlace;
import dev.mutastic.core.mutants.source.CallText;
import dev.mutastic.core.mutants.source.MethodText;
import dev.mutastic.core.mutants.source.VariedMethod;
import java.util.List;
import org.objectweb.asm.Type;

/** A test method with another input, which ends where a mutant shows, and that place in it. */
record VariedCopy(MethodText method, ValuePlace spot) {
    /** Throws {@link Unwritable} if the source has no place for the change. */
    static VariedCopy of(
            MethodText original, ValuePlace spot, InputChange change, Language language) {
        VariedMethod varied =
                VariedMethod.of(original).orElseThrow(() -> new Unwritable(original.name()));
        boolean atEnd = spot.kind() == ValuePlace.Kind.VARIABLE;
        boolean fits =
                apply(change, varied, language)
                        && (atEnd
                                || original.call(spot.name(), spot.line(), spot.ordinal())
                                        .filter(varied::endWith)
                                        .isPresent());
        MethodText method =
                varied.text()
                        .filter(text -> fits)
                        .orElseThrow(() -> new Unwritable(change.place().name()));
        List<CallText> named =
                method.calls().stream().filter(call -> call.name().equals(spot.name())).toList();
        int line = atEnd ? method.lastLine() : named.get(named.size() - 1).line();
        int ordinal =
                atEnd ? 0 : (int) named.stream().filter(call -> call.line() == line).count() - 1;
        return new VariedCopy(
                method,
                new ValuePlace(
                        spot.owner(),
                        spot.method(),
                        spot.kind(),
                        spot.name(),
                        spot.descriptor(),
                        spot.signature(),
                        line,
                        ordinal));
    }

    private static boolean apply(InputChange change, VariedMethod varied, Language language) {
        InputPlace place = change.place();
        Value value = change.value();
        if (value == null) {
            return varied.repeatCall(place.name(), place.ordinal());
        }
        String text =
                Chain.of(Expression.NULL, List.of(), language)
                        .values()
                        .passed(value, SourceType.of(place.type()))
                        .text();
        return place.call() == null
                ? varied.changeVariable(place.name(), text)
                : varied.changeArgument(
                        place.name(),
                        place.ordinal(),
                        place.argument(),
                        Type.getArgumentCount(place.call().descriptor()),
                        text);
    }
}
