package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * Finds the constants that a test's numbers stand for, as {@code DIRECTORY_TYPE} for what {@code
 * getType()} gives or {@code setType} is given.
 */
final class NamedNumbers {
    private NamedNumbers() {}

    /** The same difference, with each such constant, where there is just one. */
    static Difference in(Difference difference, NamesInScope scope) {
        ScriptStep last = difference.script().last();
        StepOutcome today = difference.today();
        if (today instanceof StepOutcome.Returned returned && last.name().matches("get[A-Z]\\w*")) {
            today =
                    new StepOutcome.Returned(
                            named(
                                    returned.value(),
                                    last.name().substring("get".length()),
                                    last.owner(),
                                    last.result(),
                                    scope));
        }
        List<ScriptStep> steps =
                difference.script().steps().stream().map(step -> in(step, scope)).toList();
        return new Difference(
                new Script(steps, difference.script().origin()), today, difference.withMutant());
    }

    private static ScriptStep in(ScriptStep step, NamesInScope scope) {
        List<String> names =
                scope.types().callee(step).map(Callee::parameterNames).orElse(List.of());
        List<Value> arguments = new ArrayList<>(step.arguments());
        Type[] parameters = Type.getArgumentTypes(step.descriptor());
        for (int i = 0; i < names.size(); i++) {
            arguments.set(
                    i, named(arguments.get(i), names.get(i), step.owner(), parameters[i], scope));
        }
        return new ScriptStep(
                step.owner(), step.name(), step.descriptor(), step.receiver(), arguments);
    }

    private static Value named(
            Value value, String meaning, Type owner, Type type, NamesInScope scope) {
        ClassNode node = scope.types().classes().find(owner.getInternalName());
        if (node == null
                || !(value instanceof Value.Literal literal)
                || !Literals.isWhole(literal.value())) {
            return value;
        }
        String property = Identifiers.words(meaning).replace(' ', '_').toUpperCase(Locale.ROOT);
        List<Value> constants =
                node.fields.stream()
                        .filter(
                                field ->
                                        Modifier.isStatic(field.access)
                                                && literal.value().equals(field.value)
                                                && field.desc.equals(type.getDescriptor()))
                        .filter(
                                field ->
                                        property.matches("FLAGS|OPTIONS|MODE|STYLE")
                                                || field.name.startsWith(property + "_")
                                                || field.name.endsWith("_" + property))
                        .filter(field -> !field.name.matches("(MIN|MAX|DEFAULT)_.*"))
                        .filter(field -> scope.access().field(owner, field.name).isPresent())
                        .<Value>map(field -> new Value.Constant(owner, field.name, type))
                        .toList();
        return constants.size() == 1 ? constants.get(0) : value;
    }
}
