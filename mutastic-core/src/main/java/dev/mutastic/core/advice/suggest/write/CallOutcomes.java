package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** What came of a call, as events and cards show it. */
record CallOutcomes(Language language, Checked body) {
    String describe(StepOutcome seen) {
        if (seen instanceof StepOutcome.Returned returned) {
            return describe(returned.value());
        }
        if (seen instanceof StepOutcome.Threw threw) {
            return "throws " + threw.type().getClassName();
        }
        if (seen instanceof StepOutcome.Hung) {
            return "doesn't return";
        }
        return body.last().type().equals(SourceType.NULL) ? "returns normally" : "an object";
    }

    private String describe(Value value) {
        if (value instanceof Value.CollectionOf collection
                && collection.kind() == Value.CollectionOf.Kind.MAP
                && !language.isKotlin()) {
            return collection.elements().stream()
                    .map(this::describe)
                    .collect(Collectors.joining(", ", "Map.of(", ")"));
        }
        IntFunction<Expression> results =
                step -> Expression.of(body.describe(step), SourceType.OBJECT);
        try {
            return new ValueSource(language, new VariableNames(), results, statement -> {})
                    .expected(value)
                    .text();
        } catch (Unwritable hidden) {
            return value instanceof Value.Constant constant
                    ? language.scope()
                                    .types()
                                    .classes()
                                    .simpleName(constant.owner().getInternalName())
                            + "."
                            + constant.name()
                    : "an object";
        }
    }
}
