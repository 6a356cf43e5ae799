package dev.mutastic.core.advice.suggest.script;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * One call, of the project's code or of the JDK's.
 *
 * @param owner a class that has the method, as a call instruction would name it
 * @param name {@code <init>} for a constructor
 * @param receiver null for a static method or a constructor
 */
public record ScriptStep(
        Type owner,
        String name,
        String descriptor,
        @Nullable Value receiver,
        List<Value> arguments) {
    public boolean constructs() {
        return name.equals("<init>");
    }

    /** The erased type of what it gives. */
    public Type result() {
        return constructs() ? owner : Type.getReturnType(descriptor);
    }

    /** The same call, with its receiver and each argument changed. */
    public ScriptStep withValues(UnaryOperator<Value> change) {
        return new ScriptStep(
                owner,
                name,
                descriptor,
                receiver == null ? null : change.apply(receiver),
                arguments.stream().map(change).toList());
    }
}
