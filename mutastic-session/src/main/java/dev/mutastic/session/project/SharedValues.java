package dev.mutastic.session.project;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * What the modules of one build share. Values must be of the JDK's types: a module with a build
 * extension, or with other dependencies for this plugin, has its own copy of our classes.
 */
public final class SharedValues {
    private final Map<String, Object> values;

    public SharedValues(Map<String, Object> values) {
        this.values = values;
    }

    /** The first module to ask makes the value, and the others wait for it. */
    @SuppressWarnings("unchecked")
    public <T> T value(String name, Supplier<T> first) {
        synchronized (values) {
            Object value = values.get(name);
            if (value == null) {
                value = first.get();
                values.put(name, value);
            }
            return (T) value;
        }
    }

    /** A value that is known to be there. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public <T> T get(String name) {
        return value(
                name,
                () -> {
                    throw new IllegalStateException("The build has no " + name);
                });
    }

    public void once(String name, Runnable action) {
        value(
                name,
                () -> {
                    action.run();
                    return true;
                });
    }

    public boolean has(String name) {
        synchronized (values) {
            return values.containsKey(name);
        }
    }

    public Set<String> set(String name) {
        return value(name, ConcurrentHashMap::newKeySet);
    }
}
