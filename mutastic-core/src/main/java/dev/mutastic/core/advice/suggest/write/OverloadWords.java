package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Says which of a method's overloads a step calls. */
record OverloadWords(ArgumentWords arguments) {
    /** What tells the method from its overloads: the names or the types of its parameters. */
    Circumstance overload(int index) {
        ScriptStep step = arguments.steps().get(index);
        List<Callee> overloads =
                arguments.types().methods(step.owner().getInternalName(), step.name());
        Type[] own = Type.getArgumentTypes(step.descriptor());
        List<String> words = new ArrayList<>();
        for (int i = 0; i < own.length; i++) {
            int at = i;
            if (step.arguments().get(i).equals(new Value.Literal(false))) {
                // "With" would say that it is on.
                continue;
            } else if (overloads.stream()
                    .anyMatch(
                            it ->
                                    it.parameters().size() == own.length
                                            && !it.parameters().get(at).equals(own[at]))) {
                String name = ValueWords.nameOf(arguments.parameter(step, i));
                words.add(step.constructs() && !name.isEmpty() ? name : typeWords(own[i]));
            } else if (overloads.stream().anyMatch(it -> it.parameters().size() == at)
                    || (at > 0 && at == own.length - 1 && overloads.size() > 1)) {
                String name = arguments.parameter(step, i);
                words.add(name.isEmpty() ? typeWords(own[i]) : ValueWords.nameOf(name));
            }
        }
        words = words.stream().filter(word -> !word.isEmpty()).distinct().toList();
        boolean byCount = overloads.stream().anyMatch(it -> it.parameters().size() != own.length);
        return words.isEmpty()
                ? Circumstance.when(
                        !byCount || own.length == 1 || (own.length == 0 && step.constructs())
                                ? ""
                                : own.length == 0
                                        ? "without arguments"
                                        : "with " + own.length + " arguments")
                : Circumstance.when(
                        "with "
                                + String.join(
                                        " and ",
                                        words.subList(
                                                Math.max(0, words.size() - ArgumentWords.MOST),
                                                words.size())));
    }

    private static String typeWords(Type type) {
        return type.getClassName().replaceAll(".*[.$]", "").replace("[]", " array");
    }

    /** The parameter of a constructor or a factory that another of its name does without. */
    Circumstance optional(int index) {
        ScriptStep step = arguments.steps().get(index);
        List<String> fewest =
                arguments.types().methods(step.owner().getInternalName(), step.name()).stream()
                        .filter(it -> !it.is(Opcodes.ACC_PRIVATE) && !it.is(Opcodes.ACC_DEPRECATED))
                        .min(Comparator.comparingInt(it -> it.parameters().size()))
                        .filter(it -> it.parameters().size() < step.arguments().size())
                        .map(Callee::parameterNames)
                        .orElse(null);
        List<String> more =
                IntStream.range(0, fewest == null ? 0 : step.arguments().size())
                        .filter(
                                i ->
                                        step.arguments().size() == 1
                                                || !standsForNone(step.arguments().get(i)))
                        .mapToObj(i -> arguments.parameter(step, i))
                        .filter(name -> !Objects.requireNonNull(fewest).contains(name))
                        .map(ValueWords::nameOf)
                        .toList();
        // Several are another way to make the object, rather than a setting.
        return more.size() != 1 || more.contains("")
                ? Circumstance.NONE
                : Circumstance.when(
                        (step.arguments().equals(List.of(new Value.Literal(false)))
                                        ? "without "
                                        : "with ")
                                + more.get(0));
    }

    private static boolean standsForNone(Value value) {
        return value.equals(new Value.Literal(false))
                || value.equals(Value.NULL)
                || (value instanceof Value.Constant constant
                        && constant.name().matches("NONE|NO_.*"));
    }
}
