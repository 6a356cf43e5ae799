package dev.mutastic.events;

import com.fasterxml.jackson.core.type.TypeReference;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The fields of one kind of event, in the order in which they are written. */
final class Keys<E> {
    private final Map<String, Key<E, ?>> byName = new LinkedHashMap<>();

    <T> Key.Required<E, T> required(String name, Class<T> type) {
        return add(new Key.Required<>(name, byName.size(), type));
    }

    <T> Key.Required<E, T> required(String name, TypeReference<T> type) {
        return add(new Key.Required<>(name, byName.size(), type.getType()));
    }

    <T> Key.Extra<E, T> extra(String name, Class<T> type) {
        return add(new Key.Extra<>(name, byName.size(), type, event -> false));
    }

    <T> Key.Extra<E, T> extra(String name, TypeReference<T> type) {
        return add(new Key.Extra<>(name, byName.size(), type.getType(), event -> false));
    }

    /** A field that is written as {@code null}, not left out, when it has no value. */
    <T> Key.Extra<E, T> nullable(String name, Class<T> type) {
        return nullableIf(name, type, event -> true);
    }

    /** The same in some events, while the others leave the field out. */
    <T> Key.Extra<E, T> nullableIf(String name, Class<T> type, Predicate<Event<?>> written) {
        return add(new Key.Extra<>(name, byName.size(), type, written));
    }

    Collection<Key<E, ?>> all() {
        return byName.values();
    }

    @Nullable Key<E, ?> named(String name) {
        return byName.get(name);
    }

    @Nullable Object[] noValues() {
        return new Object[byName.size()];
    }

    private <K extends Key<E, ?>> K add(K key) {
        byName.put(key.name(), key);
        return key;
    }
}
