package dev.mutastic.core.advice.suggest.script;

import org.jspecify.annotations.Nullable;

/**
 * A value within an existing test's reach that a mutant changes.
 *
 * @param test {@code com.example.PricingTest#method}
 * @param difference its steps lead from the spot to the value, each on what the one before gave;
 *     there are none if the value is the one at the spot
 * @param countsCalls whether the one step is a call that a mock got, and the outcomes say how
 *     often; an argument that is a result then stands for any
 * @param input what the test must do otherwise for the value to change, if anything
 */
public record ChangedValue(
        String test,
        ValuePlace spot,
        Difference difference,
        boolean countsCalls,
        @Nullable InputChange input) {
    public ChangedValue(String test, ValuePlace spot, Difference difference) {
        this(test, spot, difference, false, null);
    }

    /** Whether the value is the very answer that the test tells a mock to give. */
    public boolean expectsItsInput() {
        return input != null
                && input.place().kind() == InputPlace.Kind.ANSWER
                && !countsCalls
                && difference.today() instanceof StepOutcome.Returned today
                && today.value().equals(input.value());
    }
}
