package dev.mutastic.core.advice.suggest.script;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** What came of a step. */
public sealed interface StepOutcome {
    /** It gave a value that source can spell: one of the script's own objects, if a result. */
    record Returned(Value value) implements StepOutcome {}

    /** It ended normally: it is void, or gave an object that source cannot spell. */
    record Completed() implements StepOutcome {}

    /**
     * It threw.
     *
     * @param message null unless the project wrote it, so that a test may rely on it
     */
    record Threw(Type type, @Nullable String message) implements StepOutcome {
        public Threw(Type type) {
            this(type, null);
        }
    }

    /** It ran past its limit. */
    record Hung() implements StepOutcome {}
}
