package dev.mutastic.core.advice.suggest.script;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls in order.
 *
 * @param origin the test whose calls it is made from, as {@code com.example.PricingTest#method}
 */
public record Script(List<ScriptStep> steps, @Nullable String origin) {
    public ScriptStep last() {
        return steps.get(steps.size() - 1);
    }
}
