package dev.mutastic.expect;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Compares and shows the values of a field. */
final class Values {
    private Values() {}

    static boolean match(@Nullable Object actual, @Nullable Object expected) {
        if (actual == expected) {
            return true;
        }
        if (actual == null || expected == null) {
            return false;
        }
        if (isBoxedNumber(actual) && isBoxedNumber(expected)) {
            return sameNumber((Number) actual, (Number) expected);
        }
        if (actual.getClass().isArray() && expected.getClass().isArray()) {
            return sameElements(actual, expected);
        }
        return expected.equals(actual);
    }

    /** Names the types when the values would otherwise read the same. */
    static String contrast(@Nullable Object actual, @Nullable Object expected) {
        String wanted = show(expected);
        String got = show(actual);
        return wanted.equals(got)
                ? "expected " + wanted + typeOf(expected) + " but was " + got + typeOf(actual)
                : "expected " + wanted + " but was " + got;
    }

    private static boolean isBoxedNumber(Object value) {
        return isFloating(value)
                || value instanceof Long
                || value instanceof Integer
                || value instanceof Short
                || value instanceof Byte;
    }

    private static boolean isFloating(Object value) {
        return value instanceof Double || value instanceof Float;
    }

    private static boolean sameNumber(Number one, Number other) {
        double first = one.doubleValue();
        double second = other.doubleValue();
        if (!Double.isFinite(first) || !Double.isFinite(second)) {
            return Double.compare(first, second) == 0;
        }
        return exact(one).compareTo(exact(other)) == 0;
    }

    /** A double cannot hold every long. */
    private static BigDecimal exact(Number number) {
        return isFloating(number)
                ? new BigDecimal(number.doubleValue())
                : BigDecimal.valueOf(number.longValue());
    }

    private static boolean sameElements(Object actual, Object expected) {
        int length = Array.getLength(actual);
        if (length != Array.getLength(expected)) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            if (!match(Array.get(actual, i), Array.get(expected, i))) {
                return false;
            }
        }
        return true;
    }

    private static String show(@Nullable Object value) {
        if (value instanceof String) {
            return "\"" + value + "\"";
        }
        // Inside an array of one, every kind of array is spelled out, and so is null.
        String wrapped = Arrays.deepToString(new Object[] {value});
        return wrapped.substring(1, wrapped.length() - 1);
    }

    private static String typeOf(@Nullable Object value) {
        return value == null ? "" : " (" + value.getClass().getTypeName() + ")";
    }
}
