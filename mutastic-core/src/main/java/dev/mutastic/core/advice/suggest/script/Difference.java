package dev.mutastic.core.advice.suggest.script;

/**
 * Calls that tell a mutant from the code as it is. With no mutant in, only the last may throw.
 *
 * @param today what comes of the last step with no mutant in; never a hang
 * @param withMutant what comes of it with the mutant, or of an earlier step that throws or hangs
 */
public record Difference(Script script, StepOutcome today, StepOutcome withMutant) {}
