package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The search reads a value such as 1/2 by its text. A test compares it with one that is made from
 * the numbers in that text, so that it does not fail when the format changes.
 */
final class ProjectValueSource {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])-?\\d+(\\.\\d+(?!\\.))?");

    private static final Pattern PLAIN =
            Pattern.compile(
                    "java/(math/.*|util/Objects|lang/(Object|Record|Number|Integer|Long|Double"
                            + "|Math|String(Builder)?|\\w*Exception))");

    private ProjectValueSource() {}

    /** What the last step but one may give, if the last only asks that for its text. */
    static Optional<Expression> expectedIn(
            Difference difference, Subject subject, Language language) {
        List<ScriptStep> steps = difference.script().steps();
        ScriptStep last = difference.script().last();
        if (language.isKotlin()
                || !last.name().equals("toString")
                || subject.step().equals(last)
                || !new Value.ResultOf(steps.size() - 2).equals(last.receiver())
                || !(difference.today() instanceof StepOutcome.Returned today
                        && today.value() instanceof Value.Literal text)
                || text.value().toString().matches("(?s).*\\p{L}{2}.*")) {
            return Optional.empty();
        }
        ScriptStep read = steps.get(steps.size() - 2);
        ClassPath classes = language.scope().types().classes();
        ClassNode type = classes.find(read.result().getInternalName());
        if (type == null || Methods.find(type, "equals", "(Ljava/lang/Object;)Z") == null) {
            return Optional.empty();
        }
        List<String> numbers =
                NUMBER.matcher(text.value().toString()).results().map(MatchResult::group).toList();
        return type.methods.stream()
                .map(method -> Callee.of(type, method))
                .filter(it -> it.is(Opcodes.ACC_PUBLIC) && !it.is(Opcodes.ACC_DEPRECATED))
                .filter(it -> it.is(Opcodes.ACC_STATIC) || it.method().name.equals("<init>"))
                .filter(it -> onlyComputes(it.method(), classes, new HashSet<>()))
                .flatMap(maker -> call(maker, numbers).stream())
                .filter(call -> call.result().equals(read.result()))
                // The maker that the test has already is best, then one that takes whole numbers.
                .min(
                        Comparator.comparing(
                                        (ScriptStep call) ->
                                                steps.stream()
                                                        .noneMatch(
                                                                it ->
                                                                        it != read
                                                                                && it.name()
                                                                                        .equals(
                                                                                                call
                                                                                                        .name())))
                                .thenComparing(call -> !call.descriptor().startsWith("(I")))
                .filter(call -> !call.equals(read))
                .map(
                        call ->
                                new ScriptBody(
                                                language,
                                                new VariableNames(),
                                                new Script(List.of(call), null),
                                                Set.of(),
                                                Map.of(),
                                                ScriptBody.Density.COMPACT)
                                        .last());
    }

    /** The search has not tried this call under its guards, and the proof runs with none. */
    private static boolean onlyComputes(
            MethodNode method, ClassPath classes, Set<MethodNode> seen) {
        return !seen.add(method)
                || (method.instructions.size() > 0
                        && Instructions.in(method)
                                .allMatch(each -> onlyComputes(each, classes, seen)));
    }

    private static boolean onlyComputes(
            AbstractInsnNode step, ClassPath classes, Set<MethodNode> seen) {
        if (!(step instanceof MethodInsnNode call)) {
            return step.getOpcode() != Opcodes.PUTSTATIC
                    && !(step instanceof InvokeDynamicInsnNode dynamic
                            && !dynamic.name.startsWith("makeConcat"));
        } else if (PLAIN.matcher(call.owner).matches()) {
            return true;
        }
        ClassNode owner = call.owner.startsWith("java/") ? null : classes.find(call.owner);
        MethodNode callee = owner == null ? null : Methods.find(owner, call.name, call.desc);
        return callee != null && onlyComputes(callee, classes, seen);
    }

    private static Optional<ScriptStep> call(Callee maker, List<String> numbers) {
        if (numbers.isEmpty() || maker.parameters().size() != numbers.size()) {
            return Optional.empty();
        }
        List<Value> arguments = new ArrayList<>();
        try {
            for (Type parameter : maker.parameters()) {
                String number = numbers.get(arguments.size());
                switch (parameter.getSort()) {
                    case Type.INT -> arguments.add(new Value.Literal(Integer.valueOf(number)));
                    case Type.LONG -> arguments.add(new Value.Literal(Long.valueOf(number)));
                    case Type.DOUBLE -> arguments.add(new Value.Literal(Double.valueOf(number)));
                    default -> {
                        return Optional.empty();
                    }
                }
            }
        } catch (NumberFormatException ofOtherType) {
            return Optional.empty();
        }
        return Optional.of(
                new ScriptStep(
                        Type.getObjectType(maker.owner().name),
                        maker.method().name,
                        maker.method().desc,
                        null,
                        arguments));
    }
}
