package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.MethodNode;

/** How far a finding is from the test that a person would write. Less is better. */
final class Oddness {
    /** What makes it worth looking further, though the finding will do if nothing else turns up. */
    static final int POOR = 3000;

    private static final Pattern ACCIDENT =
            Pattern.compile(
                    "java/lang/(NullPointer|\\w*IndexOutOfBounds|ClassCast|NegativeArraySize"
                            + "|ArrayStore)Exception");

    private final SearchMaterial material;
    private final MethodNode mutated;

    Oddness(SearchMaterial material, MethodNode mutated) {
        this.material = material;
        this.mutated = mutated;
    }

    /** Errors, such as running out of memory or stack, depend on the JVM and pin nothing. */
    boolean rulesOut(Difference difference) {
        return difference.today() instanceof StepOutcome.Threw threw
                && material.types().isSubtype(threw.type().getInternalName(), "java/lang/Error");
    }

    int of(Difference difference) {
        int oddness = of(difference.script());
        if (difference.today() instanceof StepOutcome.Threw threw) {
            oddness += ACCIDENT.matcher(threw.type().getInternalName()).matches() ? POOR : 150;
        } else if (difference.today() instanceof StepOutcome.Completed) {
            oddness += 100;
        }
        return oddness + (difference.withMutant() instanceof StepOutcome.Hung ? POOR : 0);
    }

    int of(Script script) {
        int oddness = 0;
        boolean direct = false;
        boolean atEdge = false;
        for (ScriptStep step : script.steps()) {
            oddness += 100;
            direct |= step.name().equals(mutated.name) && step.descriptor().equals(mutated.desc);
            for (int i = 0; i < step.arguments().size(); i++) {
                Value value = step.arguments().get(i);
                boolean passed =
                        material.all()
                                .argumentsOf(step.name(), step.descriptor(), i)
                                .contains(value);
                int own = of(value);
                // A value that a test passed is natural, above all where it builds the receiver.
                oddness += passed && value instanceof Literal ? own / 8 : own;
                oddness += passed || !step.constructs() ? 0 : 10;
                atEdge |=
                        material.nearby().compared().stream()
                                .anyMatch(c -> EdgeNames.isAt(value, c));
            }
        }
        return oddness + (direct ? 0 : 150) + (atEdge ? 0 : 30);
    }

    private int of(Value value) {
        if (value instanceof Value.Null) {
            return 180;
        }
        if (Scripts.isGroup(value)) {
            return Scripts.elements(value).stream().mapToInt(each -> 10 + of(each)).sum();
        }
        if (!(value instanceof Literal literal)) {
            return 0;
        }
        if (literal.value() instanceof String || literal.value() instanceof Character) {
            String text = literal.value().toString();
            int odd = text.chars().map(c -> c < ' ' || c > '~' ? 12 : 2).sum();
            return text.isBlank() ? 12 + odd : Math.min(8 + odd, 600 + odd / 16);
        }
        if (literal.value() instanceof Number number) {
            return 4 + number.toString().length() + (number.doubleValue() > 0 ? 0 : 6);
        }
        return 0;
    }
}
