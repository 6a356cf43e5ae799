package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.protocol.Term;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes objects down as source code could. */
final class Spelling {
    private static final int LONGEST_TEXT = 2_000;
    private static final int MOST_ELEMENTS = 32;
    private static final int MOST_PRIMITIVES = 256;
    private static final int DEEPEST = 2;

    private final Function<Object, @Nullable Term> others;
    private final Map<Object, Term> elementsSeen = new HashMap<>();

    /** {@code others} spells what is no plain value, or gives null. */
    Spelling(Function<Object, @Nullable Term> others) {
        this.others = others;
    }

    /** Null if source cannot spell it. */
    @Nullable Term of(@Nullable Object value) {
        return of(value, 0);
    }

    /** Equal for terms that a test would find equal, whatever the order of their sets and maps. */
    static String key(Term term) {
        List<String> parts = new ArrayList<>();
        int width = term.kind == Term.Kind.MAP ? 2 : 1;
        for (int i = 0; i < term.elements.size(); i += width) {
            parts.add(
                    key(term.elements.get(i)) + (width == 2 ? key(term.elements.get(i + 1)) : ""));
        }
        if (term.kind == Term.Kind.MAP || term.kind == Term.Kind.SET) {
            Collections.sort(parts);
        }
        return term.kind
                + term.type
                + term.step
                + ":"
                + term.text.length()
                + ":"
                + term.text
                + parts;
    }

    private @Nullable Term of(@Nullable Object value, int depth) {
        if (value == null) {
            return new Term();
        }
        if (Term.isLiteral(value)) {
            // The elements of an array repeat, and the wire carries each term once.
            return value.toString().length() > LONGEST_TEXT
                    ? null
                    : depth == 0
                            ? Term.literal(value)
                            : elementsSeen.computeIfAbsent(value, Term::literal);
        }
        if (value instanceof Enum) {
            Class<?> type = ((Enum<?>) value).getDeclaringClass();
            return isNameable(type)
                    ? Term.constant(
                            Descriptors.of(type), ((Enum<?>) value).name(), Descriptors.of(type))
                    : null;
        }
        if (value instanceof Class) {
            return isNameable((Class<?>) value)
                    ? Term.of(Term.Kind.CLASS, Descriptors.of((Class<?>) value))
                    : null;
        }
        Term container = depth < DEEPEST ? container(value, depth) : null;
        return container != null ? container : others.apply(value);
    }

    private @Nullable Term container(Object value, int depth) {
        List<@Nullable Object> elements = new ArrayList<>();
        Class<?> type = value.getClass();
        Term term;
        int most = value instanceof Object[] ? MOST_ELEMENTS : MOST_PRIMITIVES;
        if (type.isArray() && Array.getLength(value) <= most && isNameable(type)) {
            term = Term.of(Term.Kind.ARRAY, Descriptors.of(type));
            for (int i = 0; i < Array.getLength(value); i++) {
                elements.add(Array.get(value, i));
            }
        } else if (!isLibrary(type)) {
            return null;
        } else if ((value instanceof List || value instanceof Set)
                && ((Collection<?>) value).size() <= MOST_ELEMENTS) {
            term = Term.of(value instanceof List ? Term.Kind.LIST : Term.Kind.SET, "");
            elements.addAll((Collection<?>) value);
        } else if (value instanceof Map && ((Map<?, ?>) value).size() <= MOST_ELEMENTS) {
            term = Term.of(Term.Kind.MAP, "");
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                elements.add(entry.getKey());
                elements.add(entry.getValue());
            }
        } else {
            return null;
        }
        for (Object element : elements) {
            Term spelled = of(element, depth + 1);
            if (spelled == null) {
                return null;
            }
            term.elements.add(spelled);
        }
        return term;
    }

    static boolean isLibrary(Class<?> type) {
        return type.getName().startsWith("java.") || type.getName().startsWith("kotlin.");
    }

    static boolean isNameable(Class<?> type) {
        if (type.isArray()) {
            return isNameable(type.getComponentType());
        }
        return Modifier.isPublic(type.getModifiers())
                || (Effects.isMainClass(type.getName())
                        && !Modifier.isPrivate(type.getModifiers())
                        && type.getCanonicalName() != null);
    }
}
