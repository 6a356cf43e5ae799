package dev.mutastic.worker.agent;

import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Which fields of an object count as its state. */
final class StateFields {
    /** The JDK's containers. Its other classes are values, or hold only caches and resources. */
    private static final String[] CONTAINERS = {
        "java.util.", "java.lang.AbstractStringBuilder", "java.lang.StringBu",
        "java.io.ByteArrayOutputStream", "java.io.StringWriter", "java.io.CharArrayWriter"
    };

    /** Their insides change on every use, without changing what the project's code does. */
    private static final String[] OPAQUE = {
        "java.",
        "javax.",
        "sun.",
        "com.sun.",
        "jdk.",
        "org.slf4j.",
        "ch.qos.logback.",
        "org.apache.log4j.",
        "org.apache.logging.",
        "org.apache.commons.logging.",
        "org.jboss.logging.",
        "org.springframework.",
        "com.fasterxml.jackson.",
        "tools.jackson.",
        "com.google.gson.",
        "org.mockito.",
        "net.bytebuddy.",
        "org.junit.",
        "org.testng.",
        "org.testcontainers.",
        "kotlin.reflect.",
        "kotlinx.coroutines."
    };

    private static final String[] OPAQUE_CONTAINERS = {
        "java.util.logging.",
        "java.util.regex.",
        "java.util.Locale",
        "java.util.TimeZone",
        "java.util.Timer",
        "java.util.Currency",
        "java.util.ServiceLoader",
        "java.util.concurrent.ThreadLocalRandom",
        "java.util.zip.",
        "java.util.jar."
    };

    /** Views and counters that the JDK's collections fill in as they are used. */
    private static final List<String> BOOKKEEPING =
            Arrays.asList(
                    "modCount",
                    "keySet",
                    "values",
                    "entrySet",
                    "navigableKeySet",
                    "descendingMap",
                    "descendingKeySet",
                    "toStringCache",
                    "threshold",
                    "sizeCtl",
                    "cdate");

    /** Whether a lock is held, or how many permits are left. The rest is its queue of threads. */
    private static final List<String> OF_LOCKS = Arrays.asList("sync", "state");

    private static final ClassValue<Field[]> FIELDS =
            new ClassValue<Field[]>() {
                @Override
                protected Field[] computeValue(Class<?> type) {
                    return collect(type);
                }
            };

    private static final String[] IMMUTABLE = {
        "java.math.",
        "java.time.",
        "java.util.regex.Pattern",
        "java.util.Locale",
        "java.net.URI",
        "sun.nio.cs."
    };

    private static final ClassValue<Boolean> PLAIN =
            new ClassValue<Boolean>() {
                @Override
                protected Boolean computeValue(Class<?> type) {
                    return isSeenWhole(type);
                }
            };

    private static final ClassValue<Boolean> NATIVE =
            new ClassValue<Boolean>() {
                @Override
                protected Boolean computeValue(Class<?> type) {
                    try {
                        return type.getClassLoader() != null
                                && hasState(type)
                                && Arrays.stream(type.getDeclaredMethods())
                                        .anyMatch(
                                                method ->
                                                        (method.getModifiers()
                                                                        & (Modifier.NATIVE
                                                                                | Modifier.STATIC))
                                                                == Modifier.NATIVE);
                    } catch (LinkageError missingType) {
                        return false;
                    }
                }
            };

    private static final Map<String, Field> OF_THREAD_LOCALS = new ConcurrentHashMap<>();

    private StateFields() {}

    /** As SQLite's connection does. */
    static boolean keepsStateInNativeCode(Class<?> type) {
        return NATIVE.get(type);
    }

    /** Whether its objects have no state that the hash leaves out, and no library's code. */
    static boolean isPlain(Class<?> type) {
        return PLAIN.get(type);
    }

    static boolean isValue(Class<?> type) {
        return type == String.class
                || type == Integer.class
                || type == Boolean.class
                || type == Long.class
                || type == Character.class
                || type == Double.class
                || type == Float.class
                || type == Byte.class
                || type == Short.class;
    }

    /** For a field of the JDK's. */
    static boolean isBookkeeping(Field field) {
        return BOOKKEEPING.contains(field.getName());
    }

    /** Empty for an object that counts by its identity alone. */
    static Field[] fields(Class<?> type) {
        return FIELDS.get(type);
    }

    /** Whether {@link #fields} gives all the state of its objects. */
    static boolean areAllOf(Class<?> type) {
        Class<?> at = type;
        while (hasState(at)) {
            at = at.getSuperclass();
        }
        return Arrays.asList(
                                "java.lang.Object",
                                "java.lang.Enum",
                                "java.lang.Record",
                                "java.lang.Number")
                        .contains(at.getName())
                && !Executor.class.isAssignableFrom(type)
                && !java.util.ResourceBundle.class.isAssignableFrom(type)
                && !keepsStateInNativeCode(type);
    }

    /** A thread's value, without making the initial one or touching the thread's table. */
    static @Nullable Object peek(ThreadLocal<?> local, Thread thread)
            throws ReflectiveOperationException {
        Object map =
                read(
                        thread,
                        Thread.class,
                        local instanceof InheritableThreadLocal
                                ? "inheritableThreadLocals"
                                : "threadLocals");
        Object table = map == null ? null : read(map, map.getClass(), "table");
        for (Object entry : table == null ? new Object[0] : (Object[]) table) {
            if (entry != null && ((Reference<?>) entry).get() == local) {
                return read(entry, entry.getClass(), "value");
            }
        }
        return null;
    }

    /** A pool's thread takes its value to the next test. */
    static List<Object> onAllThreads(ThreadLocal<?> local) throws ReflectiveOperationException {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        while (group.getParent() != null) {
            group = group.getParent();
        }
        Thread[] threads = new Thread[2 * group.activeCount()];
        int count = group.enumerate(threads);
        List<Object> values = new ArrayList<>();
        for (Thread thread : Arrays.copyOf(threads, count)) {
            Object value = peek(local, thread);
            if (value != null) {
                values.add(value);
            }
        }
        return values;
    }

    private static @Nullable Object read(Object object, Class<?> owner, String name)
            throws IllegalAccessException {
        Field field =
                OF_THREAD_LOCALS.computeIfAbsent(
                        name, unused -> StateHash.staticField(owner, name));
        return field == null ? null : field.get(object);
    }

    private static Field[] collect(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        if (Executor.class.isAssignableFrom(type)
                || java.util.ResourceBundle.class.isAssignableFrom(type)) {
            return new Field[0];
        }
        for (Class<?> at = type; at != null && hasState(at); at = at.getSuperclass()) {
            boolean ofJdk = at.getName().startsWith("java.");
            boolean lock = at.getName().startsWith("java.util.concurrent.locks.");
            for (Field field : at.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())
                        && !(ofJdk && isBookkeeping(field))
                        && (!lock || OF_LOCKS.contains(field.getName()))
                        && StateHash.opened(field, at)) {
                    fields.add(field);
                }
            }
        }
        return fields.toArray(new Field[0]);
    }

    private static boolean isSeenWhole(Class<?> type) {
        String name = type.getName();
        if (type.isArray()
                || type == Object.class
                || type == Class.class
                || type == Enum.class
                || name.equals("java.lang.Record")
                || startsWithAny(name, IMMUTABLE)) {
            return true;
        }
        boolean ours = Effects.isProjectClass(name.split("\\$\\$Lambda", 2)[0]);
        return (ours || (name.startsWith("java.") && hasState(type)))
                && !Executor.class.isAssignableFrom(type)
                && !java.util.ResourceBundle.class.isAssignableFrom(type)
                && isSeenWhole(type.getSuperclass());
    }

    private static boolean hasState(Class<?> type) {
        String name = type.getName();
        if (startsWithAny(name, CONTAINERS)) {
            return !startsWithAny(name, OPAQUE_CONTAINERS);
        }
        return !startsWithAny(name, OPAQUE) || Effects.isProjectClass(name);
    }

    private static boolean startsWithAny(String name, String[] prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
