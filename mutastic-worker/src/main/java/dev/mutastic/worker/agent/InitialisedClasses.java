package dev.mutastic.worker.agent;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the classes of the JDK and the class path that have been initialised. To read a static
 * field of any other would initialise it.
 */
final class InitialisedClasses {
    private final ClassLoader system = ClassLoader.getSystemClassLoader();
    private final Set<Class<?>> seen = new HashSet<>();
    private List<Class<?>> waiting = new ArrayList<>();
    private volatile boolean loaded = true;
    private @Nullable Object unsafe;
    private @Nullable Method isWaiting;

    void noteLoaded(@Nullable ClassLoader loader) {
        if (lasts(loader)) {
            loaded = true;
        }
    }

    List<Class<?>> sinceLastAsked() throws ReflectiveOperationException {
        if (loaded) {
            loaded = false;

            for (Class<?> type : Agent.instrumentation().getAllLoadedClasses()) {
                if (lasts(type.getClassLoader())
                        && seen.add(type)
                        && !type.isArray()
                        && !type.isSynthetic()
                        && LibraryFields.mayHaveStaticState(type)) {
                    waiting.add(type);
                }
            }
        }
        Method asks = isWaiting == null ? findUnsafe() : isWaiting;
        isWaiting = asks;
        List<Class<?>> ready = new ArrayList<>();
        List<Class<?>> rest = new ArrayList<>();
        for (Class<?> type : waiting) {
            ((Boolean) asks.invoke(unsafe, type) ? rest : ready).add(type);
        }
        waiting = rest;
        return ready;
    }

    private boolean lasts(@Nullable ClassLoader loader) {
        return loader == null || loader == system || loader == system.getParent();
    }

    private Method findUnsafe() throws ReflectiveOperationException {
        boolean java8 = System.getProperty("java.specification.version").startsWith("1.");
        Class<?> type = Class.forName(java8 ? "sun.misc.Unsafe" : "jdk.internal.misc.Unsafe");
        Field instance = type.getDeclaredField("theUnsafe");
        StateHash.opened(instance, type);
        unsafe = instance.get(null);
        Method method = type.getMethod("shouldBeInitialized", Class.class);
        StateHash.opened(method, type);
        return method;
    }
}
