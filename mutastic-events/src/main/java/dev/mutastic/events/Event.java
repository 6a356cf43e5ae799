package dev.mutastic.events;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One line of the stream: an immutable value whose fields are reached by typed keys.
 *
 * <p>A new field is one more constant in its event's class, and one more entry in {@code
 * schemas/events.schema.json}. It may hold a string, a boolean, a number, an enum, or a list, a map
 * or a public record of those. A new kind of event is also listed in {@link EventJson}.
 *
 * @param <E> the event's own class
 */
public abstract sealed class Event<E extends Event<E>>
        permits MutantExplained,
                RunStarted,
                MutantResult,
                FileDone,
                FileTail,
                HeldMiss,
                NextFinished,
                OraclesFinished,
                ReviewStage,
                RunEstimated,
                RunFinished {
    private final Keys<E> keys;
    private final String reason;
    private final @Nullable Object[] values;

    /** Set as a stored event is read, to spare writing it again. A changed copy has none. */
    byte @Nullable [] line;

    Event(Keys<E> keys, String reason, @Nullable Object[] values) {
        this.keys = keys;
        this.reason = reason;
        this.values = values;
    }

    abstract E create(String reason, @Nullable Object[] values);

    /** What kind of event it is: {@code run-started}. */
    public final String reason() {
        return reason;
    }

    public final <T> T get(Key.Required<E, T> key) {
        T value = valueOf(key);
        if (value == null) {
            throw new IllegalStateException(reason + " lacks \"" + key.name() + "\"");
        }
        return value;
    }

    public final <T> @Nullable T get(Key.Extra<E, T> key) {
        return valueOf(key);
    }

    /** A copy with one field set, or for null, removed. */
    public final <T> E with(Key<E, T> key, @Nullable T value) {
        @Nullable Object[] changed = values.clone();
        changed[key.index()] = value;
        return create(reason, changed);
    }

    final E withReason(String other) {
        return create(other, values);
    }

    final Keys<E> keys() {
        return keys;
    }

    @SuppressWarnings("unchecked") // Only a value of the key's type is ever stored under it.
    final <T> @Nullable T valueOf(Key<E, T> key) {
        return (T) resolved(values[key.index()]);
    }

    /** The value as it is held, if that is still as JSON. */
    final @Nullable Unread unread(Key<E, ?> key) {
        return values[key.index()] instanceof Unread unread ? unread : null;
    }

    private static @Nullable Object resolved(@Nullable Object value) {
        return value instanceof Unread unread ? unread.value() : value;
    }

    private List<@Nullable Object> allValues() {
        return Arrays.stream(values).map(Event::resolved).toList();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Event<?> event
                && reason.equals(event.reason)
                && allValues().equals(event.allValues());
    }

    @Override
    public final int hashCode() {
        return 31 * reason.hashCode() + allValues().hashCode();
    }

    @Override
    public final String toString() {
        return reason + allValues().stream().filter(Objects::nonNull).toList();
    }
}
