package dev.mutastic.events;

import java.lang.reflect.Type;
import java.util.function.Predicate;

/**
 * Names one field of one kind of event.
 *
 * @param <E> the event
 * @param <T> what the field holds
 */
public abstract sealed class Key<E, T> {
    private final String name;
    private final int index;
    private final Type type;

    private Key(String name, int index, Type type) {
        this.name = name;
        this.index = index;
        this.type = type;
    }

    /** The field's name in JSON. */
    public final String name() {
        return name;
    }

    final int index() {
        return index;
    }

    final Type type() {
        return type;
    }

    /** A field that every such event has, in the streams of every release. */
    public static final class Required<E, T> extends Key<E, T> {
        Required(String name, int index, Type type) {
            super(name, index, type);
        }
    }

    /** A field that may have no value. */
    public static final class Extra<E, T> extends Key<E, T> {
        private final Predicate<Event<?>> writesNull;

        Extra(String name, int index, Type type, Predicate<Event<?>> writesNull) {
            super(name, index, type);
            this.writesNull = writesNull;
        }

        boolean writesNull(Event<?> event) {
            return writesNull.test(event);
        }
    }
}
