package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Locale;
import org.objectweb.asm.tree.ClassNode;

/**
 * Finds the constant that a getter's number stands for, as {@code DIRECTORY_TYPE} for {@code
 * getType()}.
 */
final class NamedResults {
    private NamedResults() {}

    /** The same difference, with that constant as what is expected, if there is just one. */
    static Difference in(Difference difference, NamesInScope scope) {
        List<ScriptStep> steps = difference.script().steps();
        ScriptStep last = steps.get(steps.size() - 1);
        ClassNode owner = scope.types().classes().find(last.owner().getInternalName());
        if (owner == null
                || !last.name().matches("get[A-Z]\\w*")
                || !(difference.today() instanceof StepOutcome.Returned today)
                || !(today.value() instanceof Value.Literal literal)
                || !Literals.isWhole(literal.value())) {
            return difference;
        }
        String property =
                Identifiers.words(last.name().substring("get".length()))
                        .replace(' ', '_')
                        .toUpperCase(Locale.ROOT);
        List<Value> constants =
                owner.fields.stream()
                        .filter(
                                field ->
                                        Modifier.isStatic(field.access)
                                                && literal.value().equals(field.value))
                        .filter(field -> field.desc.equals(last.result().getDescriptor()))
                        .filter(
                                field ->
                                        field.name.startsWith(property + "_")
                                                || field.name.endsWith("_" + property))
                        .filter(field -> !field.name.matches("(MIN|MAX|DEFAULT)_.*"))
                        .filter(field -> scope.access().field(last.owner(), field.name).isPresent())
                        .<Value>map(
                                field ->
                                        new Value.Constant(last.owner(), field.name, last.result()))
                        .toList();
        return constants.size() == 1
                ? new Difference(
                        difference.script(),
                        new StepOutcome.Returned(constants.get(0)),
                        difference.withMutant())
                : difference;
    }
}
