package dev.mutastic.core.advice.suggest.script;

import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;

/**
 * A method that gives nothing, and whose calls a test takes down in a list of texts such as {@code
 * "write 3"}. That shows a call which leaves no other mark.
 *
 * @param holder each object of this class that the script makes overrides the method, or each of
 *     its lambdas for this interface stands for it
 */
public record NotedCall(Type holder, boolean inLambda, String name, String descriptor) {
    /** The places of the arguments that follow the name. A lambda's Object is a type variable. */
    public List<Integer> shown() {
        Type[] parameters = Type.getArgumentTypes(descriptor);
        return IntStream.range(0, parameters.length)
                .filter(
                        i ->
                                parameters[i].getSort() < Type.ARRAY
                                        || parameters[i].equals(Type.getType(String.class))
                                        || (inLambda
                                                && parameters[i].equals(
                                                        Type.getType(Object.class))))
                .boxed()
                .toList();
    }

    /** Whether the step makes an object, or is given a lambda, that takes the calls down. */
    public boolean isIn(ScriptStep step) {
        return inLambda
                ? step.arguments().stream().anyMatch(this::isIn)
                : step.constructs() && step.owner().equals(holder);
    }

    public boolean isIn(Value argument) {
        return argument instanceof Value.LambdaOf lambda && lambda.type().equals(holder);
    }
}
