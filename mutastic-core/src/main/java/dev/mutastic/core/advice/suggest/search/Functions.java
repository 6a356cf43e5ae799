package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Makes lambdas that always give the same answer. */
record Functions(SearchMaterial material) {
    private static final int MOST_STAND_INS = 6;

    /** None unless the type is a functional interface. */
    Optional<Value> lambdaFor(Type type, List<Type> generics) {
        return material.types()
                .functionOf(type)
                .map(
                        method -> {
                            Type result = method.result();
                            if (result.equals(Hierarchy.OBJECT) && !generics.isEmpty()) {
                                // By convention the last type argument is that of the result.
                                result = generics.get(generics.size() - 1);
                            }
                            return new Value.LambdaOf(
                                    type,
                                    result.equals(Type.VOID_TYPE)
                                            ? Optional.empty()
                                            : Optional.of(answer(result)));
                        });
    }

    /** A recording has null for a test's own lambda. These have a lambda for each such null. */
    List<Script> standIns(Script script) {
        return Stream.generate(() -> withLambdas(script))
                .limit(MOST_STAND_INS)
                .takeWhile(each -> each != script)
                .distinct()
                .toList();
    }

    private Script withLambdas(Script script) {
        Script changed = script;
        for (int at = 0; at < script.steps().size(); at++) {
            ScriptStep step = script.steps().get(at);
            for (int i = 0; i < step.arguments().size(); i++) {
                if (step.arguments().get(i).equals(Value.NULL)) {
                    Optional<Value> lambda =
                            lambdaFor(
                                    Type.getArgumentTypes(step.descriptor())[i],
                                    material.types().typeArguments(step, i));
                    changed =
                            lambda.isPresent()
                                    ? Scripts.withArgument(changed, at, i, lambda.get())
                                    : changed;
                }
            }
        }
        return changed;
    }

    private Value answer(Type type) {
        Type unboxed = Numbers.unboxed(type);
        if (!Hierarchy.isReference(unboxed)) {
            return material.literals().primitive(unboxed, List.of());
        }
        return material.types().fits(Hierarchy.STRING, type) && material.choices().percent(85)
                ? new Value.Literal(material.literals().string(List.of()))
                : material.choices()
                        .pick(
                                type.equals(Hierarchy.OBJECT)
                                        ? List.of()
                                        : material.api().constantsOf(type),
                                Value.NULL);
    }
}
