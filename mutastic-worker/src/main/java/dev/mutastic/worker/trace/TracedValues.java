package dev.mutastic.worker.trace;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives a value a code and words. It calls methods only on the JDK's own classes, and only those
 * that cannot reach the user's; any other object is known by its class.
 */
final class TracedValues {
    /** How far into containers to look. At 0 they are objects like any other. */
    static final int DEEP = 3;

    private static final int MOST_PARTS = 128;
    private static final int SHOWN_PARTS = 8;
    private static final int LONGEST_TEXT = 400;
    private static final int LONGEST_BUILDER = 1 << 14;

    private TracedValues() {}

    static long mix(long hash, long more) {
        long mixed = (hash ^ more) * 0x9E3779B97F4A7C15L + 1;
        return mixed ^ (mixed >>> 29);
    }

    static int code(@Nullable Object value, int depth) {
        if (value == null) {
            return 0;
        }
        if (value instanceof Integer) {
            return (int) mix(1L << 40, (Integer) value);
        }
        if (value instanceof String) {
            return (int) mix(mix(2, ((String) value).length()), value.hashCode());
        }
        String plain = plain(value, depth);
        if (plain != null) {
            return (int) mix(mix(3, plain.length()), plain.hashCode());
        }
        TracedClasses type = TracedClasses.of(value);
        List<@Nullable Object> parts = parts(value, depth);
        if (parts == null) {
            return (int) mix(4L << 40, type.name.hashCode());
        }
        long hash =
                mix(5, size(value)) + (value instanceof Map ? 1 : value instanceof Tuple ? 2 : 0);
        for (Object part : parts) {
            int code = code(part, depth - 1);
            hash = type.unordered ? hash + mix(6, code) : mix(hash, code);
        }
        return (int) hash;
    }

    static String text(@Nullable Object value, int depth) {
        if (value == null) {
            return "null";
        }
        String plain = value instanceof String ? quoted((String) value) : plain(value, depth);
        if (plain != null) {
            return plain.length() > LONGEST_TEXT ? plain.substring(0, LONGEST_TEXT) + "..." : plain;
        }
        TracedClasses type = TracedClasses.of(value);
        List<@Nullable Object> parts = parts(value, depth);
        if (parts == null) {
            return (type.simpleName.matches("(?i)[aeiou].*") ? "an " : "a ") + type.simpleName;
        }
        List<String> texts = new ArrayList<>();
        for (Object part : parts) {
            if (type.unordered || texts.size() < SHOWN_PARTS) {
                texts.add(text(part, depth - 1));
            }
        }
        if (type.unordered) {
            Collections.sort(texts);
        }
        texts = new ArrayList<>(texts.subList(0, Math.min(texts.size(), SHOWN_PARTS)));
        if (size(value) > texts.size()) {
            texts.add("... " + size(value) + " in all");
        }
        String joined = String.join(", ", texts);
        return value instanceof Tuple
                ? String.join(((Tuple) value).separator, texts)
                : value instanceof Map ? "{" + joined + "}" : "[" + joined + "]";
    }

    /** Whether it is known by its contents alone, whichever object holds them. */
    static boolean isPlain(@Nullable Object value) {
        return value == null
                || value instanceof String
                || value instanceof Character
                || value instanceof Enum
                || TracedClasses.of(value).printable;
    }

    /** Whether it is a hash table whose order may be another on each run. */
    static boolean hasChanceOrder(@Nullable Object value) {
        if (value == null || !TracedClasses.of(value).unordered || size(value) < 2) {
            return false;
        }
        Collection<?> keys =
                value instanceof Map ? ((Map<?, ?>) value).keySet() : (Collection<?>) value;
        Object first = keys.iterator().next();
        // Tables by class are common, and are for looking up rather than for walking.
        return first != null
                && !(first instanceof Class)
                && TracedClasses.of(first).hashedByIdentity;
    }

    static boolean isBuilder(Object value) {
        return value instanceof StringBuilder || value instanceof StringBuffer;
    }

    /** A call's arguments, or a map's key and value. */
    static final class Tuple {
        private final String separator;
        private final @Nullable Object[] parts;

        Tuple(String separator, @Nullable Object[] parts) {
            this.separator = separator;
            this.parts = parts;
        }
    }

    private static @Nullable String plain(Object value, int depth) {
        TracedClasses type = TracedClasses.of(value);
        if (type.printable) {
            return value.toString();
        } else if (value instanceof Character) {
            return "'" + escaped(value.toString()) + "'";
        } else if (value instanceof Enum) {
            Enum<?> constant = (Enum<?>) value;
            return constant.getDeclaringClass().getSimpleName() + "." + constant.name();
        } else if (value instanceof Class) {
            return ((Class<?>) value).getName().replaceFirst("(\\$\\$|\\$Mockito).*", "")
                    + ".class";
        } else if (value.getClass() == Date.class) {
            return "Date(" + ((Date) value).getTime() + ")";
        } else if (type.plainMessage) {
            String message = ((Throwable) value).getMessage();
            return type.simpleName + "(" + (message == null ? "" : quoted(message)) + ")";
        } else if (depth > 0 && isBuilder(value)) {
            int length = ((CharSequence) value).length();
            return length > LONGEST_BUILDER ? length + " characters" : quoted(value.toString());
        }
        return null;
    }

    private static @Nullable List<@Nullable Object> parts(Object value, int depth) {
        if (depth <= 0 || size(value) < 0) {
            return null;
        }
        List<@Nullable Object> parts = new ArrayList<>();
        int size = size(value);
        if (value instanceof Tuple) {
            Collections.addAll(parts, ((Tuple) value).parts);
        } else if (value instanceof Optional) {
            ((Optional<?>) value).ifPresent(parts::add);
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < Math.min(size, MOST_PARTS); i++) {
                parts.add(Array.get(value, i));
            }
        } else if (size <= MOST_PARTS || !TracedClasses.of(value).unordered) {
            boolean map = value instanceof Map;
            for (Object part : map ? ((Map<?, ?>) value).entrySet() : (Collection<?>) value) {
                if (parts.size() == MOST_PARTS) {
                    break;
                }
                parts.add(map ? pair((Map.Entry<?, ?>) part) : part);
            }
        }
        return parts;
    }

    private static Tuple pair(Map.Entry<?, ?> entry) {
        return new Tuple("=", new Object[] {entry.getKey(), entry.getValue()});
    }

    /** -1 unless it is a container that is safe to look into. */
    static int size(Object value) {
        if (value instanceof Tuple) {
            return ((Tuple) value).parts.length;
        } else if (value instanceof Optional) {
            return ((Optional<?>) value).isPresent() ? 1 : 0;
        } else if (value.getClass().isArray()) {
            return Array.getLength(value);
        } else if (!TracedClasses.of(value).walkable) {
            return -1;
        }
        return value instanceof Map ? ((Map<?, ?>) value).size() : ((Collection<?>) value).size();
    }

    private static String quoted(String text) {
        return "\"" + escaped(text) + "\"";
    }

    /** No control character reaches a terminal. */
    private static String escaped(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            int known = "\n\r\t\"\\".indexOf(next);
            if (known >= 0) {
                out.append('\\').append("nrt\"\\".charAt(known));
            } else if (Character.isISOControl(next)) {
                out.append(String.format("\\u%04x", (int) next));
            } else {
                out.append(next);
            }
        }
        return out.toString();
    }
}
