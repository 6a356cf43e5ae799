package dev.mutastic.core.advice.suggest.write;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Strings and primitives as source, in ASCII whatever the file's encoding. */
final class Literals {
    private static final String ESCAPED = "\b\t\n\r\\";
    private static final String ESCAPES = "btnr\\";

    /** Both languages have these constants. */
    private static final Map<Object, String> NAMED =
            Map.of(
                    Short.MIN_VALUE,
                    "Short.MIN_VALUE",
                    Short.MAX_VALUE,
                    "Short.MAX_VALUE",
                    Float.MIN_VALUE,
                    "Float.MIN_VALUE",
                    Float.MAX_VALUE,
                    "Float.MAX_VALUE",
                    Double.MIN_VALUE,
                    "Double.MIN_VALUE",
                    Double.MAX_VALUE,
                    "Double.MAX_VALUE");

    private Literals() {}

    static String of(Object value, boolean kotlin) {
        if (value instanceof String text) {
            return quoted(text, '"', kotlin);
        }
        if (value instanceof Character letter) {
            return quoted(letter.toString(), '\'', kotlin);
        }
        String named = NAMED.get(value);
        if (named != null) {
            return named;
        }
        if (value instanceof Byte || value instanceof Short) {
            String type = value instanceof Byte ? "Byte" : "Short";
            String number = ((Number) value).intValue() < 0 ? "(" + value + ")" : value.toString();
            return kotlin
                    ? number + ".to" + type + "()"
                    : "(" + type.toLowerCase(Locale.ROOT) + ") " + value;
        }
        if (value instanceof Integer number) {
            String type = kotlin ? "Int" : "Integer";
            return whole(number, Integer.MIN_VALUE, Integer.MAX_VALUE, type, "");
        }
        if (value instanceof Long number) {
            return whole(number, Long.MIN_VALUE, Long.MAX_VALUE, "Long", "L");
        }
        if (value instanceof Float number) {
            return Float.isFinite(number) ? number + "f" : "Float." + special(number);
        }
        if (value instanceof Double number && !Double.isFinite(number)) {
            return "Double." + special(number);
        }
        return value.toString();
    }

    /** A number that is at a limit of int or long, or next to one, as Java says so. */
    static Optional<String> atLimit(Object value) {
        if (value instanceof Double real
                && (real == Integer.MAX_VALUE || real == Integer.MIN_VALUE)) {
            return atLimit(real.intValue()).map(limit -> "(double) " + limit);
        } else if (!(value instanceof Integer || value instanceof Long)) {
            return Optional.empty();
        }
        long number = ((Number) value).longValue();
        boolean wide = number > Integer.MAX_VALUE + 1L || number < Integer.MIN_VALUE - 1L;
        long most = wide ? Long.MAX_VALUE : Integer.MAX_VALUE;
        long off = number - (number < 0 ? -most - 1 : most);
        String limit = (wide ? "Long" : "Integer") + (number < 0 ? ".MIN_VALUE" : ".MAX_VALUE");
        boolean widened = value instanceof Long && !wide;
        return Optional.of(
                        off == 0
                                ? (widened ? "(long) " : "") + limit
                                : limit + (off < 0 ? " - 1" : " + 1") + (widened ? "L" : ""))
                .filter(it -> Math.abs(off) <= 1);
    }

    static boolean isWhole(Object value) {
        return value instanceof Integer
                || value instanceof Long
                || value instanceof Short
                || value instanceof Byte;
    }

    private static String whole(long number, long least, long most, String type, String suffix) {
        if (number == least || number == most) {
            return type + (number == least ? ".MIN_VALUE" : ".MAX_VALUE");
        }
        return number + suffix;
    }

    private static String special(double number) {
        return Double.isNaN(number) ? "NaN" : (number > 0 ? "POSITIVE" : "NEGATIVE") + "_INFINITY";
    }

    private static String quoted(String text, char quote, boolean kotlin) {
        StringBuilder source = new StringBuilder().append(quote);
        char previous = ' ';
        for (char c : text.toCharArray()) {
            if (c == '\\' && Character.isHighSurrogate(previous) && !kotlin) {
                // After half a surrogate pair, javac loses count of backslashes.
                source.append("\\134");
            } else if (ESCAPED.indexOf(c) >= 0) {
                source.append('\\').append(ESCAPES.charAt(ESCAPED.indexOf(c)));
            } else if (c == quote || (c == '$' && kotlin && quote == '"')) {
                source.append('\\').append(c);
            } else if (c < ' ' || c > '~') {
                source.append("\\u%04x".formatted((int) c));
            } else {
                source.append(c);
            }
            previous = c;
        }
        return source.append(quote).toString();
    }
}
