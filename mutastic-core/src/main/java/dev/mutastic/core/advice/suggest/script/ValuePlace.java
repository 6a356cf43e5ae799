package dev.mutastic.core.advice.suggest.script;

import org.jspecify.annotations.Nullable;

/**
 * Where a test method has a value.
 *
 * @param owner the internal name of the class that declares the method
 * @param name of the variable or the field, or of the method that is called
 * @param descriptor of the value's static type
 * @param signature the same with its type arguments, if it is known to have any
 * @param line of the call, or else of the method's end
 * @param ordinal how many calls of that name come before it on its line
 */
public record ValuePlace(
        String owner,
        String method,
        Kind kind,
        String name,
        String descriptor,
        @Nullable String signature,
        int line,
        int ordinal) {
    /** How the method has it. */
    public enum Kind {
        /** In a local variable or a field, when it ends. */
        VARIABLE,
        /** As the result of a call. */
        RESULT,
        /** As the result of a call in a helper of its class, which {@code method} then names. */
        RESULT_IN_HELPER
    }
}
