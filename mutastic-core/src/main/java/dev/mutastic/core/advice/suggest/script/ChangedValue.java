package dev.mutastic.core.advice.suggest.script;

/**
 * A value within an existing test's reach that a mutant changes.
 *
 * @param test {@code com.example.PricingTest#method}
 * @param difference its steps lead from the spot to the value, each on what the one before gave;
 *     there are none if the value is the one at the spot
 */
public record ChangedValue(String test, ValuePlace spot, Difference difference) {}
