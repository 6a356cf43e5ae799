package dev.mutastic.gradle;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.codehaus.groovy.runtime.InvokerHelper;
import org.gradle.api.provider.Provider;
import org.jspecify.annotations.Nullable;

/** Reads objects whose classes we cannot see: other plugins', and those of another copy of ours. */
final class ForeignObjects {
    private ForeignObjects() {}

    /**
     * Follows the named properties one after another, and takes the value out of each provider.
     *
     * @return empty if one of them is missing, not set, or an empty collection
     */
    static Optional<Object> property(@Nullable Object owner, String... names) {
        Object value = owner;
        for (String name : names) {
            if (value == null
                    || InvokerHelper.getMetaClass(value).hasProperty(value, name) == null) {
                return Optional.empty();
            }
            value = InvokerHelper.getProperty(value, name);
            if (value instanceof Provider<?> provider) {
                value = provider.getOrNull();
            }
        }
        return value instanceof Collection<?> items && items.isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(value);
    }

    /** The same as text: the items of a collection, or else the one value. */
    static List<String> texts(@Nullable Object owner, String... names) {
        return property(owner, names).stream()
                .flatMap(
                        value ->
                                value instanceof Collection<?> items
                                        ? items.stream()
                                        : Stream.of(value))
                .map(Object::toString)
                .toList();
    }
}
