package dev.mutastic.worker.agent;

import java.lang.ref.SoftReference;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Hashes what a static field leads to, so that another class loader or JVM can compare it. */
final class PortableHash {
    /** As the protocol spells it. */
    static final long UNKNOWN = 0;

    private static final int MOST_OBJECTS = 20_000;

    private final Map<Object, Integer> numbers = new IdentityHashMap<>();
    private final List<Object> found = new ArrayList<>();
    private long hash = 1;

    private final boolean strict;

    private PortableHash(boolean strict) {
        this.strict = strict;
    }

    /**
     * Unless it is {@code strict}, an object that cannot be read counts by its class, as it does
     * for {@link Statics}.
     */
    static long of(Field field, boolean strict) {
        PortableHash state = new PortableHash(strict);
        try {
            state.add(field.get(null));
            for (int at = 0; at < state.found.size(); at++) {
                if (at == MOST_OBJECTS || !state.expand(state.found.get(at))) {
                    return UNKNOWN;
                }
            }
            return state.hash;
        } catch (ReflectiveOperationException | LinkageError unreadable) {
            return UNKNOWN;
        }
    }

    private void add(@Nullable Object value) {
        if (value == null) {
            mix(0);
        } else if (isPrinted(value)) {
            mix(value.getClass().getName() + " " + value);
            mix(value instanceof Pattern ? ((Pattern) value).flags() : 0);
        } else {
            if (numbers.putIfAbsent(value, numbers.size() + 1) == null) {
                found.add(value);
            }
            mix(numbers.getOrDefault(value, 0));
        }
    }

    /** False if some of the object's state cannot be read. */
    private boolean expand(Object value) throws ReflectiveOperationException {
        Class<?> type = value.getClass();
        mix(
                type.getName().split("\\$\\$", 2)[0]
                        + (value instanceof Enum ? ((Enum<?>) value).name() : ""));
        if (value instanceof ThreadLocal) {
            StateFields.onAllThreads((ThreadLocal<?>) value).forEach(this::add);
        } else if (value instanceof SoftReference) {
            add(((SoftReference<?>) value).get());
        }
        if (type.isArray()) {
            mix(Array.getLength(value));
            for (int at = 0; at < Array.getLength(value); at++) {
                Object element = Array.get(value, at);
                if (type.getComponentType().isPrimitive()) {
                    mix(
                            element instanceof Long
                                    ? (Long) element
                                    : element instanceof Double
                                            ? Double.doubleToLongBits((Double) element)
                                            : element.hashCode());
                } else {
                    add(element);
                }
            }
            return true;
        }
        for (Field field : StateFields.fields(type)) {
            add(field.get(value));
        }
        // The name of a lambda's class does not say which lambda it is.
        return !strict || (!type.isSynthetic() && StateFields.areAllOf(type));
    }

    /** Whether it is a value of the JDK's that its text describes whole. */
    private static boolean isPrinted(Object value) {
        return StateFields.isValue(value.getClass())
                || (value.getClass().getClassLoader() == null
                        && (value instanceof Class
                                || value instanceof StringBuilder
                                || value instanceof Pattern
                                || value instanceof BigDecimal
                                || value instanceof BigInteger
                                || value instanceof Charset
                                || value instanceof Locale
                                || value instanceof TemporalAccessor
                                || value instanceof TemporalAmount));
    }

    private void mix(String text) {
        for (int at = 0; at < text.length(); at++) {
            mix(text.charAt(at));
        }
        mix(-1);
    }

    private void mix(long value) {
        hash = StateHash.mixed(hash, value);
    }
}
