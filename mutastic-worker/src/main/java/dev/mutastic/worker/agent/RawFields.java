package dev.mutastic.worker.agent;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** Reads fields by their place in memory, through the JDK's own {@code Unsafe}. It writes none. */
final class RawFields {
    private static final boolean JAVA_8 =
            System.getProperty("java.specification.version").startsWith("1.");

    // The compiler inlines a handle only if it is a constant.
    private static final MethodHandle REFERENCE =
            find(
                    JAVA_8 || System.getProperty("java.specification.version").matches("9|1[01]")
                            ? "getObject"
                            : "getReference",
                    Object.class,
                    long.class);
    private static final MethodHandle WORD = find("getInt", Object.class, long.class);
    private static final MethodHandle OFFSET = find("objectFieldOffset", Field.class);
    private static final MethodHandle STATIC_OFFSET = find("staticFieldOffset", Field.class);
    private static final MethodHandle STATIC_BASE = find("staticFieldBase", Field.class);
    private static final MethodHandle UNINITIALISED = find("shouldBeInitialized", Class.class);

    private RawFields() {}

    static @Nullable Object reference(Object base, long offset) {
        try {
            return REFERENCE.invokeExact(base, offset);
        } catch (Throwable e) {
            throw unreadable(e);
        }
    }

    static int word(Object base, long offset) {
        try {
            return (int) WORD.invokeExact(base, offset);
        } catch (Throwable e) {
            throw unreadable(e);
        }
    }

    static int offset(Field field) {
        try {
            return (int)
                    (Modifier.isStatic(field.getModifiers())
                            ? (long) STATIC_OFFSET.invokeExact(field)
                            : (long) OFFSET.invokeExact(field));
        } catch (Throwable e) {
            throw unreadable(e);
        }
    }

    static Object staticBase(Field field) {
        try {
            return STATIC_BASE.invokeExact(field);
        } catch (Throwable e) {
            throw unreadable(e);
        }
    }

    static boolean isInitialised(Class<?> type) {
        try {
            return !(boolean) UNINITIALISED.invokeExact(type);
        } catch (Throwable e) {
            throw unreadable(e);
        }
    }

    private static MethodHandle find(String name, Class<?>... parameters) {
        try {
            Class<?> type = Class.forName(JAVA_8 ? "sun.misc.Unsafe" : "jdk.internal.misc.Unsafe");
            Field instance = type.getDeclaredField("theUnsafe");
            StateHash.opened(instance, type);
            Method method = type.getMethod(name, parameters);
            StateHash.opened(method, type);
            return MethodHandles.publicLookup().unreflect(method).bindTo(instance.get(null));
        } catch (ReflectiveOperationException e) {
            throw unreadable(e);
        }
    }

    /** An error, such as a full heap, is the tests' own and stays what it is. */
    private static IllegalStateException unreadable(Throwable cause) {
        if (cause instanceof Error) {
            throw (Error) cause;
        }
        return new IllegalStateException("cannot read the static fields of this JVM", cause);
    }
}
