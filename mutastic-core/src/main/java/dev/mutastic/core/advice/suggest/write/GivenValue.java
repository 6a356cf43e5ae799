package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Type;

/**
 * An argument that a test expects back, from a getter that is named after it.
 *
 * @param step the one that is given it
 * @param property what the getter is named after, in words
 */
record GivenValue(int step, String property, Value value) {
    static Optional<GivenValue> in(Difference difference, ArgumentWords arguments) {
        List<ScriptStep> steps = difference.script().steps();
        String property = property(difference.script().last().name());
        for (int i = steps.size() - 2; i >= 0; i--) {
            ScriptStep step = steps.get(i);
            for (int at = 0; at < step.arguments().size(); at++) {
                String name = arguments.parameter(step, at);
                boolean setter =
                        step.arguments().size() == 1 && property(step.name()).equals(property);
                if (setter || (name.length() > 2 && property.startsWith(property(name)))) {
                    return isExpected(step.arguments().get(at), difference.today())
                            ? Optional.of(new GivenValue(i, property, step.arguments().get(at)))
                            : Optional.empty();
                }
            }
        }
        return Optional.empty();
    }

    /**
     * The parameter of a constructor or a setter whose argument is today's result, if that is
     * unlikely to be chance.
     */
    static String settingIn(Difference difference, ArgumentWords arguments) {
        List<ScriptStep> steps = difference.script().steps();
        for (ScriptStep step : steps.subList(0, steps.size() - 1)) {
            Type[] parameters = Type.getArgumentTypes(step.descriptor());
            for (int at = 0;
                    at < parameters.length && (step.constructs() || step.name().startsWith("set"));
                    at++) {
                Value value = step.arguments().get(at);
                if (!SourceType.of(parameters[at]).unboxed().isPrimitive()
                        && ValueWords.quality(value).isEmpty()
                        && isExpected(value, difference.today())) {
                    return ValueWords.nameOf(arguments.parameter(step, at));
                }
            }
        }
        return "";
    }

    /** What is special about it, or else just that it is given. */
    String quality() {
        String special = ValueWords.quality(value);
        return special.isEmpty() ? "given" : special;
    }

    private static boolean isExpected(Value value, StepOutcome outcome) {
        return outcome instanceof StepOutcome.Returned today
                && (today.value().equals(value)
                        || (today.value() instanceof Value.Literal one
                                && value instanceof Value.Literal other
                                && Literals.isWhole(one.value())
                                && Literals.isWhole(other.value())
                                && one.value().toString().equals(other.value().toString())));
    }

    private static String property(String name) {
        return Identifiers.words(name.replaceFirst("^(get|set|is|with)(?=[A-Z])", ""));
    }
}
