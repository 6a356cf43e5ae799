package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** The types that a call takes and gives, once its generics are filled in. */
record CallTypes(CastRules types) {
    List<SourceType> parameters(Callee callee, @Nullable Expression receiver) {
        List<SourceType> parameters = new ArrayList<>();
        for (SourceType declared : callee.signature().types()) {
            Type erased = callee.parameters().get(parameters.size());
            parameters.add(asMember(declared, erased, callee, receiver));
        }
        return parameters;
    }

    SourceType result(ScriptStep step, Callee callee, @Nullable Expression receiver) {
        if (step.constructs()) {
            List<SourceType> variables =
                    types.variables(SourceType.of(step.owner())).keySet().stream()
                            .map(
                                    name ->
                                            new SourceType(
                                                    SourceType.OBJECT.erased(),
                                                    List.of(),
                                                    '=',
                                                    name))
                            .toList();
            return SourceType.of(step.owner(), variables);
        }
        Type erased = Type.getReturnType(callee.method().desc);
        SourceType declared = callee.signature().result();
        SourceType result = asMember(declared, erased, callee, receiver);
        if (receiver != null && receiver.type().hasWildcard() && declared.isOpen()) {
            boolean bounded = result.role() == '+' || result.role() == '=';
            return types.withWildcards(bounded ? result.erased() : erased);
        }
        return result;
    }

    /** The result of a generic call; erased where the arguments do not settle it. */
    SourceType inferred(
            ScriptStep step,
            SourceType open,
            List<SourceType> parameters,
            List<Expression> arguments) {
        Map<String, SourceType> bindings = new HashMap<>();
        for (int i = 0; i < parameters.size(); i++) {
            types.infer(parameters.get(i), arguments.get(i).type(), bindings);
        }
        boolean unsure = bindings.values().removeIf(SourceType.WILDCARD::equals);
        if (!unsure && step.constructs()) {
            types.variables(open)
                    .forEach(
                            (name, bound) -> {
                                if (!bound.isOpen()) {
                                    bindings.putIfAbsent(name, bound);
                                }
                            });
        }
        SourceType result = open.substitute(bindings);
        return result.isOpen() ? result.raw() : result;
    }

    /** Whether the receiver's type arguments forbid what the script passes. */
    boolean mustBeRaw(
            SourceType receiver,
            Callee callee,
            List<SourceType> parameters,
            List<Expression> arguments) {
        return !receiver.arguments().isEmpty()
                && IntStream.range(0, parameters.size())
                        .filter(i -> callee.signature().types().get(i).isOpen())
                        .anyMatch(
                                i ->
                                        receiver.hasWildcard()
                                                || !types.converts(
                                                        arguments.get(i).type(),
                                                        parameters.get(i)));
    }

    /** A type in the callee's signature, with the receiver's type arguments put in. */
    private SourceType asMember(
            SourceType declared, Type erased, Callee callee, @Nullable Expression receiver) {
        Map<String, SourceType> bindings = new HashMap<>();
        if (receiver != null) {
            SourceType owner = types.asSuper(receiver.type(), callee.owner().name);
            if (types.isRaw(owner)) {
                return SourceType.of(erased);
            }
            bindings.putAll(types.bindings(owner));
            bindings.keySet().removeAll(callee.signature().variables().keySet());
        }
        SourceType type = declared.substitute(bindings);
        return type.variable() == null
                ? type
                : new SourceType(erased, List.of(), '=', type.variable());
    }
}
