package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.objectweb.asm.tree.MethodNode;

/**
 * The step that a test is about: the last to call the mutated method or, failing that, its class.
 *
 * @param parameters the names of its parameters; none if they are not known
 */
record Subject(int index, ScriptStep step, List<String> parameters) {
    static Subject of(FoundScript finding, CastRules types) {
        List<ScriptStep> steps = finding.difference().script().steps();
        String owner = finding.mutant().site().owner().node().name;
        MethodNode mutated = finding.mutant().site().method();
        Predicate<ScriptStep> inClass =
                step -> types.classes().extendsType(step.owner().getInternalName(), owner);
        Predicate<ScriptStep> acts = step -> !step.arguments().isEmpty();
        int index =
                last(steps, inClass.and(step -> step.name().equals(mutated.name)))
                        .or(() -> last(steps, inClass.and(acts)))
                        .orElse(steps.size() - 1);
        ScriptStep step = steps.get(index);
        return new Subject(
                index, step, types.callee(step).map(Callee::parameterNames).orElse(List.of()));
    }

    private static Optional<Integer> last(List<ScriptStep> steps, Predicate<ScriptStep> test) {
        return IntStream.range(0, steps.size())
                .filter(i -> test.test(steps.get(i)))
                .boxed()
                .reduce((earlier, later) -> later);
    }
}
