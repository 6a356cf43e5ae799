package dev.mutastic.worker.agent;

import java.lang.reflect.Field;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One thing that a look at {@link LibraryState} found changed. */
final class LibraryChange {
    /** Null for a class that has been initialised, with state that can change. */
    private final @Nullable ObjectCopy copy;

    private final int slot;
    private final boolean stored;

    /** Whether it gave a library an object of the project's that can change. */
    boolean keptProjectObject;

    /** {@code stored} is false for a count, a removal, or an object that a pool passes round. */
    LibraryChange(@Nullable ObjectCopy copy, int slot, boolean stored) {
        this.copy = copy;
        this.slot = slot;
        this.stored = stored;
    }

    boolean isInDriver() {
        return copy != null && Transactions.isOfDriver(copy.holderOf(slot).getDeclaringClass());
    }

    boolean isInProjectObject() {
        return copy != null
                && Effects.isProjectClass(copy.holderOf(slot).getDeclaringClass().getName());
    }

    /**
     * The field, as {@code Class.field}, behind which it stored an object or a value, if it did.
     */
    @Nullable String storedIn() {
        Field holder = copy == null || !stored ? null : copy.holderOf(slot);
        return holder == null
                ? null
                : holder.getDeclaringClass().getName() + "." + holder.getName();
    }

    /**
     * False if it was only for a while, and the slot is empty again. A slot that is back at some
     * other value may hold what the last run of this test left, so that counts.
     */
    boolean lasts() {
        if (copy == null || copy.atStart == null) {
            return true;
        }
        Object first = copy.atStart[slot];
        boolean empty = first == null || Boolean.FALSE.equals(first) || copy.holdsNumber(slot);
        boolean undone = (empty || !stored) && isSame(first, copy.values[slot]);
        return !undone && (copy.arrival == null || copy.arrival.lasts());
    }

    static boolean isSame(@Nullable Object one, @Nullable Object other) {
        return one == other || (isValue(one) && Objects.equals(one, other));
    }

    static boolean isValue(@Nullable Object value) {
        return value != null && StateFields.isValue(value.getClass());
    }
}
