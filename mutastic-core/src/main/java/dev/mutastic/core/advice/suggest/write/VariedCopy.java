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

/** A test method with another input or its helpers written out, and where a mutant shows in it. */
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
        if (!atEnd) {
            return atCall(
                    method,
                    method.calls().stream().map(CallText::name).toList().lastIndexOf(spot.name()),
                    spot);
        }
        return new VariedCopy(
                method,
                new ValuePlace(
                        spot.owner(),
                        spot.method(),
                        spot.kind(),
                        spot.name(),
                        spot.descriptor(),
                        spot.signature(),
                        method.lastLine(),
                        0));
    }

    /** With the spot moved to the call that has this place among the method's calls. */
    static VariedCopy atCall(MethodText method, int index, ValuePlace spot) {
        int line = method.calls().get(index).line();
        long ordinal =
                method.calls().stream()
                        .limit(index)
                        .filter(call -> call.line() == line && call.name().equals(spot.name()))
                        .count();
        return new VariedCopy(
                method,
                new ValuePlace(
                        spot.owner(),
                        method.name(),
                        ValuePlace.Kind.RESULT,
                        spot.name(),
                        spot.descriptor(),
                        spot.signature(),
                        line,
                        (int) ordinal));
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
        if (place.kind() == InputPlace.Kind.ANSWER && place.call() != null) {
            return varied.addEarly(
                    place.name(), new MockCheck(language).answer(place.name(), place.call(), text));
        }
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
