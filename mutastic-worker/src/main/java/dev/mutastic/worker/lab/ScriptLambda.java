package dev.mutastic.worker.lab;

import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/** Stands for a lambda that always gives the same answer. */
final class ScriptLambda {
    private final @Nullable Object answer;
    private final boolean notes;

    private ScriptLambda(@Nullable Object answer, boolean notes) {
        this.answer = answer;
        this.notes = notes;
    }

    /** Unlike a plain proxy, it keeps the interface's default methods. */
    static Object of(Class<?> type, @Nullable Object answer) throws ReflectiveOperationException {
        return MethodHandleProxies.asInterfaceInstance(
                type,
                MethodHandles.lookup()
                        .bind(
                                new ScriptLambda(
                                        answer, NotedCalls.in(Descriptors.of(type)) != null),
                                "call",
                                MethodType.methodType(Object.class, Object[].class))
                        .asVarargsCollector(Object[].class));
    }

    @Nullable Object call(@Nullable Object[] arguments) {
        if (notes) {
            NotedCalls.note(arguments);
        }
        return answer;
    }
}
