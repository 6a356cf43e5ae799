package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.lab.Survey;
import dev.mutastic.core.advice.suggest.script.InputChange;
import dev.mutastic.core.advice.suggest.script.InputPlace;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Type;

/** Answers for the calls to which a test's mocks give only Mockito's 0, false or null. */
final class MockAnswers {
    /** Odd, so that as a boolean it is true, and seldom a limit of anything. */
    private static final int NUMBER = 5;

    private MockAnswers() {}

    /**
     * One for each such call. A number or a boolean is no more than a mutant could change, but a
     * text could name a file or a table, so there is one only {@code withTexts}.
     */
    static List<InputChange> in(Survey survey, boolean withTexts) {
        return survey.inputs().stream()
                .map(Survey.Input::place)
                .filter(place -> place.kind() == InputPlace.Kind.ANSWER)
                .distinct()
                .flatMap(
                        place ->
                                of(place.type(), withTexts)
                                        .map(value -> new InputChange(place, value))
                                        .stream())
                .toList();
    }

    private static Optional<Value> of(Type type, boolean withTexts) {
        if (type.getSort() == Type.ARRAY && type.getDimensions() == 1) {
            return of(type.getElementType(), withTexts)
                    .map(element -> new Value.ArrayOf(type, List.of(element)));
        } else if (type.equals(Hierarchy.STRING) && withTexts) {
            return Optional.of(new Value.Literal("abc"));
        }
        Type unboxed = Numbers.unboxed(type);
        return Hierarchy.isReference(unboxed) || unboxed.equals(Type.VOID_TYPE)
                ? Optional.empty()
                : Optional.of(Numbers.as(unboxed, NUMBER));
    }
}
