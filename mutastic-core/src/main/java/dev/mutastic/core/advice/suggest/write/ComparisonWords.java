package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.List;

/** Says how the two objects of an {@code equals} or a {@code compareTo} stand to each other. */
record ComparisonWords(Difference difference, ArgumentWords arguments) {
    /** Nothing for any other call, nor where the arguments tell in what the two differ. */
    Circumstance of(int index) {
        ScriptStep step = arguments.steps().get(index);
        if (step.receiver() == null
                || step.arguments().size() != 1
                || !step.equals(difference.script().last())
                || !arguments
                        .special(index)
                        .noun()
                        .matches("((different|equal) (instance|value))?")) {
            return Circumstance.NONE;
        } else if (step.arguments().get(0).equals(step.receiver())) {
            return Circumstance.given("itself");
        } else if (step.name().equals("equals")) {
            boolean equal =
                    difference.today().equals(new StepOutcome.Returned(new Value.Literal(true)));
            return Circumstance.given(equal ? "equal instance" : "different value");
        }
        return OutcomeWords.order(difference, difference.today())
                .map(
                        sign ->
                                Circumstance.given(
                                        List.of("greater", "equal", "smaller").get(sign + 1)
                                                + " value"))
                .orElse(Circumstance.NONE);
    }
}
