package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.protocol.Term;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Sums up what some objects hold, field by field, so that two runs can be compared before any
 * accessor is called. The sums depend on no identity hash, and so on no order of a set.
 */
final class FieldDigests {
    private static final int MOST_VALUES = 4_000;
    private static final String OUTSIDE_ANY_FIELD = "";

    private static final ClassValue<Map<String, Field>> FIELDS =
            new ClassValue<Map<String, Field>>() {
                @Override
                protected Map<String, Field> computeValue(Class<?> type) {
                    Map<String, Field> fields = new HashMap<>();
                    for (Field field : type.getDeclaredFields()) {
                        if (!Modifier.isStatic(field.getModifiers())) {
                            field.setAccessible(true);
                            fields.put(type.getName() + "#" + field.getName(), field);
                        }
                    }
                    return fields;
                }
            };

    private final Map<String, Long> sums = new HashMap<>();
    private final Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Pending> pending = new ArrayDeque<>();
    private int values;

    /** False if an accessor might show something that is in no sum. */
    private boolean whole = true;

    private static final class Pending {
        final Object value;
        final String field;
        final long place;

        Pending(Object value, String field, long place) {
            this.value = value;
            this.field = field;
            this.place = place;
        }
    }

    FieldDigests(List<@Nullable Object> roots) {
        try {
            addAll(roots, OUTSIDE_ANY_FIELD, 1);
            while (!pending.isEmpty() && values < MOST_VALUES) {
                Pending next = pending.poll();
                expand(next.value, next.field, next.place);
            }
            whole &= values < MOST_VALUES;
        } catch (ReflectiveOperationException | RuntimeException | Error unreadable) {
            whole = false;
        }
    }

    /** Whether no accessor could tell the two apart. */
    boolean isSameAs(FieldDigests other) {
        return whole && other.whole && sums.equals(other.sums);
    }

    /** The project's fields that differ, as {@code com.example.Cart#total}. */
    List<String> fieldsUnlike(FieldDigests other) {
        Set<String> fields = new TreeSet<>(sums.keySet());
        fields.addAll(other.sums.keySet());
        fields.removeIf(field -> Objects.equals(sums.get(field), other.sums.get(field)));
        fields.remove(OUTSIDE_ANY_FIELD);
        return new ArrayList<>(fields);
    }

    private void add(@Nullable Object value, String field, long place) {
        values++;
        long own = value == null ? 0 : ownHash(value);
        sums.merge(field, mixed(place, own), Long::sum);
        if (value != null && !isPlain(value) && visited.add(value)) {
            pending.add(new Pending(value, field, place));
        }
    }

    private void addAll(Collection<?> elements, String field, long place) {
        boolean ordered = !(elements instanceof Set);
        int index = 0;
        for (Object element : elements) {
            if (values < MOST_VALUES) {
                add(element, field, mixed(place, ordered ? ++index : 0));
            }
        }
    }

    private void expand(Object value, String field, long place)
            throws ReflectiveOperationException {
        Class<?> type = value.getClass();
        if (type.isArray()) {
            expandArray(value, field, place);
        } else if (Effects.isProjectClass(type.getName())) {
            for (; Effects.isProjectClass(type.getName()); type = type.getSuperclass()) {
                for (Map.Entry<String, Field> each : FIELDS.get(type).entrySet()) {
                    add(each.getValue().get(value), each.getKey(), place);
                }
            }
            whole &= type == Object.class || type.getName().equals("java.lang.Record");
        } else if (!Spelling.isLibrary(type)) {
            // The project's accessors may ask a lambda or a dependency's object.
            whole = false;
        } else if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                add(entry.getKey(), field, place);
                long key = entry.getKey() == null ? 0 : ownHash(entry.getKey());
                add(entry.getValue(), field, mixed(place, key));
            }
        } else if (value instanceof Collection) {
            addAll((Collection<?>) value, field, place);
        } else if (value instanceof Optional) {
            add(((Optional<?>) value).orElse(null), field, place);
        } else if (Getters.isTextual(value)) {
            add(value.toString(), field, place);
        } else {
            List<@Nullable Object> contents = Getters.contentsOf(value);
            whole &= contents != null;
            addAll(contents == null ? Collections.emptyList() : contents, field, place);
        }
    }

    private void expandArray(Object array, String field, long place) {
        if (array instanceof Object[]) {
            addAll(Arrays.asList((Object[]) array), field, place);
        } else {
            add(Array.getLength(array), field, place);
            add(Arrays.deepHashCode(new Object[] {array}), field, place);
        }
    }

    private static boolean isPlain(Object value) {
        return Term.isLiteral(value) || value instanceof Enum || value instanceof Class;
    }

    private static long ownHash(Object value) {
        if (value instanceof Enum) {
            return ((Enum<?>) value).name().hashCode();
        } else if (value instanceof Class) {
            return ((Class<?>) value).getName().hashCode();
        } else if (value instanceof Long) {
            return mixed(1, (Long) value);
        } else if (Term.isLiteral(value)) {
            return mixed(1, value.hashCode());
        }
        // The class of a lambda or a mock has another name in each copy, and a library may wrap an
        // object by chance.
        return value.getClass().isSynthetic()
                        || LibraryObjects.isOfLibrary(value.getClass().getName())
                ? 1
                : value.getClass().getName().hashCode();
    }

    private static long mixed(long into, long value) {
        return Long.rotateLeft((into * 31 + value) * 0x9e3779b97f4a7c15L, 29) + 1;
    }
}
