package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.bytecode.Instructions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Has a test make its objects through the helpers that its class has for that, such as {@code
 * newParser()} or {@code bufferOf("text")}.
 */
final class MakingHelpers {
    /** A helper may call another. */
    private static final int ROUNDS = 3;

    private final CastRules types;
    private final List<HelperBody> bodies = new ArrayList<>();

    /** Takes which classes, by internal name, are among the tests' sources. */
    MakingHelpers(Target target, NamesInScope scope, Predicate<String> ofTests) {
        this.types = scope.types();
        ClassNode own = types.classes().find(target.internalName());
        if (own == null || target.kotlin()) {
            return;
        }
        Set<String> family = types.classes().ancestors(own.name);
        Stream<String> called =
                own.methods.stream()
                        .flatMap(Instructions::in)
                        .filter(at -> at.getOpcode() == Opcodes.INVOKESTATIC)
                        .map(at -> ((MethodInsnNode) at).owner);
        Set<String> seen = new HashSet<>();
        Stream.concat(family.stream(), called)
                .distinct()
                .filter(ofTests)
                .flatMap(name -> Stream.ofNullable(types.classes().find(name)))
                .flatMap(node -> node.methods.stream().map(method -> Callee.of(node, method)))
                .filter(it -> it.is(Opcodes.ACC_STATIC) || family.contains(it.owner().name))
                // An override hides the method above it.
                .filter(it -> seen.add(it.method().name + it.parameters()))
                .filter(it -> scope.access().allows(it.owner().name, it.method().access))
                .flatMap(it -> HelperBody.of(it).stream())
                .sorted(
                        Comparator.<HelperBody>comparingInt(it -> -it.steps().size())
                                .thenComparingInt(it -> it.helper().parameters().size()))
                .forEachOrdered(bodies::add);
    }

    /** The same calls, with a helper's call wherever it makes just those. The last one stays. */
    Script in(Script script) {
        List<ScriptStep> steps = script.steps();
        for (int round = 0; round < ROUNDS; round++) {
            for (int at = steps.size() - 2; at >= 0; at = Math.min(at - 1, steps.size() - 2)) {
                List<ScriptStep> before = steps;
                int root = at;
                steps =
                        bodies.stream()
                                .flatMap(body -> new HelperMatch(body, before).at(root).stream())
                                .findFirst()
                                .orElse(steps);
            }
        }
        return new Script(steps, script.origin());
    }

    /** One try to find a helper's calls among a script's. */
    private final class HelperMatch {
        private final HelperBody body;
        private final List<ScriptStep> steps;
        private final Map<Integer, Value> arguments = new HashMap<>();
        private final Set<Integer> inside = new HashSet<>();

        HelperMatch(HelperBody body, List<ScriptStep> steps) {
            this.body = body;
            this.steps = steps;
        }

        Optional<List<ScriptStep>> at(int root) {
            Callee helper = body.helper();
            int count = helper.parameters().size();
            if (!isSame(body.steps().get(body.steps().size() - 1), steps.get(root))
                    || arguments.size() < count
                    || !StepUses.take(
                            steps, root, Type.getReturnType(helper.method().desc), types)) {
                return Optional.empty();
            }
            List<ScriptStep> changed = new ArrayList<>(steps);
            changed.set(
                    root,
                    new ScriptStep(
                            Type.getObjectType(helper.owner().name),
                            helper.method().name,
                            helper.method().desc,
                            null,
                            IntStream.range(0, count)
                                    .mapToObj(i -> Objects.requireNonNull(arguments.get(-1 - i)))
                                    .toList()));
            return Optional.of(StepUses.without(changed, inside));
        }

        private boolean isSame(ScriptStep own, ScriptStep step) {
            Value receiver = own.receiver();
            Value other = step.receiver();
            return own.name().equals(step.name())
                    && own.descriptor().equals(step.descriptor())
                    && (receiver == null || other == null
                            ? Objects.equals(receiver, other) && own.owner().equals(step.owner())
                            : isSame(receiver, other))
                    && areSame(own.arguments(), step.arguments());
        }

        private boolean areSame(List<Value> own, List<Value> values) {
            return own.size() == values.size()
                    && IntStream.range(0, own.size())
                            .allMatch(i -> isSame(own.get(i), values.get(i)));
        }

        private boolean isSame(Value own, Value value) {
            if (own instanceof Value.ResultOf parameter && parameter.step() < 0) {
                return arguments.computeIfAbsent(parameter.step(), key -> value).equals(value);
            } else if (own instanceof Value.ResultOf call) {
                return value instanceof Value.ResultOf made
                        && StepUses.count(steps, made.step()) == 1
                        && inside.add(made.step())
                        && isSame(body.steps().get(call.step()), steps.get(made.step()));
            } else if (own instanceof Value.ArrayOf array && value instanceof Value.ArrayOf other) {
                return areSame(array.elements(), other.elements());
            }
            // Bytecode has no constant for a boolean.
            return own.equals(value)
                    || (value instanceof Value.Literal literal
                            && literal.value() instanceof Boolean on
                            && own.equals(new Value.Literal(on ? 1 : 0)));
        }
    }
}
