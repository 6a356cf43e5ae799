package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Settles the type arguments of a new object by what it is given later, where its constructor does
 * not.
 */
record LaterUses(List<ScriptStep> steps, NamesInScope scope) {
    /** None unless all that it is given for a type variable is of one class. */
    Optional<SourceType> typeOf(int index, Callee constructor) {
        CastRules types = scope.types();
        CallTypes generics = new CallTypes(types);
        SourceType open = generics.result(steps.get(index), constructor, null);
        Value made = new Value.ResultOf(index);
        if (!open.isOpen()
                || constructor.signature().types().stream().anyMatch(SourceType::isOpen)
                || steps.stream().anyMatch(step -> step.arguments().contains(made))) {
            return Optional.empty();
        }
        Map<String, SourceType> bindings = new HashMap<>();
        for (ScriptStep step : steps) {
            Callee callee = made.equals(step.receiver()) ? types.callee(step).orElse(null) : null;
            List<SourceType> parameters =
                    callee == null
                            ? List.of()
                            : generics.parameters(callee, Expression.of("", open));
            for (int i = 0; i < parameters.size(); i++) {
                SourceType given = typeOf(step.arguments().get(i)).orElse(null);
                if (given != null) {
                    types.infer(parameters.get(i), given, bindings);
                } else if (parameters.get(i).isOpen()) {
                    return Optional.empty();
                }
            }
        }
        for (Map.Entry<String, SourceType> variable : types.variables(open).entrySet()) {
            SourceType found =
                    bindings.computeIfAbsent(variable.getKey(), key -> variable.getValue());
            if (found.role() != '='
                    || variable.getValue().isOpen()
                    || !scope.access().allows(found.erased())
                    || !types.widens(found, variable.getValue())) {
                return Optional.empty();
            }
        }
        return Optional.of(open.substitute(bindings));
    }

    private Optional<SourceType> typeOf(Value value) {
        if (value instanceof Value.Literal literal) {
            return Optional.of(SourceType.ofLiteral(literal.value()));
        } else if (value instanceof Value.ResultOf made) {
            // What a method gives may be of a type variable, which is not known here.
            ScriptStep maker = steps.get(made.step());
            return Optional.of(SourceType.of(maker.result()))
                    .filter(type -> maker.constructs() && !scope.types().isRaw(type));
        }
        return value instanceof Value.Constant constant
                ? Optional.of(SourceType.of(constant.type()))
                        .filter(type -> !scope.types().isRaw(type))
                : Optional.of(SourceType.NULL).filter(type -> value instanceof Value.Null);
    }
}
