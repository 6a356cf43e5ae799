package dev.mutastic.worker.trace;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Mockito's inline mocks have the class of the real thing, so only Mockito can tell them apart. */
public final class InlineMocks {
    /** On the boot class path once Mockito makes inline mocks. To ask earlier would start it. */
    private static final String SIGN_OF_USE =
            "org.mockito.internal.creation.bytebuddy.inject.MockMethodDispatcher";

    private final Map<Class<?>, Optional<Method>> questions = new HashMap<>();

    /** A spy is no mock, as its own code runs. */
    public boolean has(Object object) {
        Optional<Method> question =
                questions.computeIfAbsent(object.getClass(), unused -> question());
        if (!question.isPresent()) {
            return false;
        }
        try {
            Object details = question.get().invoke(null, object);
            Class<?> type = question.get().getReturnType();
            return Boolean.TRUE.equals(type.getMethod("isMock").invoke(details))
                    && Boolean.FALSE.equals(type.getMethod("isSpy").invoke(details));
        } catch (ReflectiveOperationException anotherMockito) {
            return false;
        }
    }

    private static Optional<Method> question() {
        try {
            Class.forName(SIGN_OF_USE, false, null);
            ClassLoader tests = Thread.currentThread().getContextClassLoader();
            return Optional.of(
                    Class.forName("org.mockito.Mockito", false, tests)
                            .getMethod("mockingDetails", Object.class));
        } catch (ReflectiveOperationException | LinkageError notInUse) {
            return Optional.empty();
        }
    }
}
