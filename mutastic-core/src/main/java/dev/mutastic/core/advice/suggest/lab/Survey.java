package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.advice.suggest.script.InputPlace;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a test gives before a mutant runs.
 *
 * @param inputs in the test's order; none if it fails, or reaches outside the JVM
 * @param gap how near the operands of the mutated comparison came; 0 if that is not known
 */
public record Survey(List<Input> inputs, long gap) {
    /** The value is null for a call, and for an object that source cannot spell. */
    public record Input(InputPlace place, @Nullable Value value) {}
}
