package dev.mutastic.core.testing;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A library for snippets, which keeps each name that it is given for the life of the JVM. */
public class NameRegistry {
    private static final List<String> NAMES = new ArrayList<>();

    private static final List<Object> OTHERS = new ArrayList<>();

    protected NameRegistry() {}

    public static int numberOf(String name) {
        if (!has(name)) {
            NAMES.add(name);
        }
        return NAMES.indexOf(name);
    }

    public static List<String> names() {
        return NAMES;
    }

    public static boolean has(String name) {
        return NAMES.contains(name);
    }

    public static int numberOfMode(int mode) {
        return numberOf("mode " + mode);
    }

    /** As a framework implements a repository. Each call goes to {@link #numberOfMode}. */
    public static <T> T implement(Class<T> type) {
        InvocationHandler handler = (proxy, method, arguments) -> numberOfMode((int) arguments[0]);
        return type.cast(
                Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    /** As many as an application has. */
    public static void keepObjects(int count) {
        while (OTHERS.size() < count) {
            OTHERS.add(new Object());
        }
    }

    public static void addFrom(Supplier<String> name) {
        numberOf(name.get());
    }
}
