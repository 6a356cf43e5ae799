package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** How far a finding is from the test that a person would write. Less is better. */
final class Oddness {
    /** What makes it worth looking further, though the finding will do if nothing else turns up. */
    static final int POOR = 3000;

    /** What a text of some 25 characters costs. That a test passed a longer one is no excuse. */
    private static final int LONG_LITERAL = 60;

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
            boolean accident =
                    threw.message() == null
                            && ACCIDENT.matcher(threw.type().getInternalName()).matches();
            // Null is the plain way to a check that the project makes of its arguments.
            boolean refusesNull =
                    threw.message() != null
                            && difference.script().last().arguments().contains(Value.NULL);
            oddness += accident ? POOR : refusesNull ? 30 : 150;
        } else if (difference.today() instanceof StepOutcome.Completed) {
            oddness += 100;
        }
        oddness += vagueness(difference);
        return oddness + (difference.withMutant() instanceof StepOutcome.Hung ? POOR : 0);
    }

    int of(Script script) {
        int oddness = 0;
        boolean direct = false;
        boolean atEdge = false;
        for (ScriptStep step : script.steps()) {
            oddness += 100;
            oddness += unusualness(step) + 6 * step.arguments().size();
            direct |= step.name().equals(mutated.name) && step.descriptor().equals(mutated.desc);
            for (int i = 0; i < step.arguments().size(); i++) {
                Value value = step.arguments().get(i);
                boolean passed = material.all().argumentsOf(step, i).contains(value);
                int own = of(value);
                // A value that a test passed is natural, above all where it builds the receiver.
                oddness += passed && value instanceof Literal && own < LONG_LITERAL ? own / 8 : own;
                oddness += passed || !step.constructs() ? 0 : 10;
                atEdge |=
                        material.nearby().compared().stream()
                                .anyMatch(c -> EdgeNames.isAt(value, c));
            }
        }
        return oddness + (direct ? 0 : 150) + (atEdge ? 0 : 30);
    }

    /** What it costs to assert less than the value that matters. */
    private int vagueness(Difference difference) {
        ScriptStep last = difference.script().last();
        if (difference.today() instanceof StepOutcome.Completed) {
            return last.result().equals(Type.VOID_TYPE) ? 150 : 400;
        }
        boolean summary = last.name().equals("toString") || last.name().equals("hashCode");
        if (summary
                && !last.name().equals(mutated.name)
                && material.types().inProject(last.owner().getInternalName())) {
            return last.name().equals("hashCode") ? POOR : 300;
        }
        return 0;
    }

    /** What it costs to go behind the public API, or to call what is on its way out. */
    private int unusualness(ScriptStep step) {
        return material.types().resolve(step).stream()
                .limit(1)
                .filter(member -> !member.method().name.equals(mutated.name))
                .mapToInt(
                        member ->
                                (member.is(Opcodes.ACC_PUBLIC) ? 0 : 100)
                                        + (member.is(Opcodes.ACC_DEPRECATED) ? 200 : 0))
                .sum();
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
