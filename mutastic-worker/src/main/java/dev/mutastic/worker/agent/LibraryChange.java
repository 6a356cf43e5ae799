package dev.mutastic.worker.agent;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One thing that a look at {@link LibraryState} found changed. */
final class LibraryChange {
    enum Kind {
        STORED,
        /** A removal, or an object that a pool passes round. */
        MOVED,
        COUNTED,
        /** A test framework's own affair. */
        BOOKKEEPING
    }

    /** Null for a class that has been initialised, with state that can change. */
    private final @Nullable ObjectCopy copy;

    private final int slot;
    private final Kind kind;

    /** By field, a hash of the values and new objects that it put there. */
    private final Map<Field, Integer> contents = new HashMap<>();

    /** Whether it is filed under one of the project's classes, or by a weak or soft reference. */
    boolean byClass;

    /** The calls that handed over what it stored. See {@link HandedObjects}. */
    final Set<Integer> handedBy = new HashSet<>();

    /** Whether a command of the main code made it. */
    boolean byCommand;

    /** See {@link LibraryState#settle}. */
    final int round = LibraryState.round();

    /** The change that brought its object, if it counts as a part of that. */
    @Nullable LibraryChange partOf;

    LibraryChange(@Nullable ObjectCopy copy, int slot, Kind kind) {
        this.copy = copy;
        this.slot = slot;
        this.kind = kind;
    }

    /**
     * Whether it is in an object from before this run of the application, where the next run may
     * find it.
     */
    boolean outlivesApplication() {
        return copy != null
                && copy.run < LibraryState.run()
                && !byClass
                && movesObject()
                && !isInDriver();
    }

    void brought(Field holder, int hash) {
        if (kind == Kind.STORED) {
            contents.merge(
                    holder,
                    Integer.rotateLeft(hash * 0x9E3779B9, 15) * 0x85EBCA6B + 1,
                    Integer::sum);
        }
    }

    /**
     * The sums do not depend on the order of the changes. Fields are named as {@code Class.field}.
     */
    void addContentsTo(Map<String, Integer> sums) {
        contents.forEach((holder, hash) -> sums.merge(nameOf(holder), hash, Integer::sum));
    }

    /** What its slot held at the last look. */
    @Nullable Object value() {
        return copy == null ? null : copy.values[slot];
    }

    boolean movesObject() {
        return copy != null && (kind == Kind.STORED || kind == Kind.MOVED);
    }

    LibraryChange outermost() {
        return partOf == null ? this : partOf;
    }

    boolean isInNewObject() {
        return copy != null && copy.arrival != null;
    }

    boolean isBookkeeping() {
        return kind == Kind.BOOKKEEPING;
    }

    boolean isOfNewClass() {
        return copy == null;
    }

    boolean isInDriver() {
        return copy != null && Transactions.isOfDriver(copy.holderOf(slot).getDeclaringClass());
    }

    boolean isInProjectObject() {
        return copy != null
                && Effects.isProjectClass(copy.holderOf(slot).getDeclaringClass().getName());
    }

    /**
     * The field, as {@code Class.field}, behind which it stored an object or a value, if it did. To
     * put a known object back in a pool, or at the head of a cache, is not to store it.
     */
    @Nullable String storedIn() {
        return copy == null || contents.isEmpty() ? null : field();
    }

    String field() {
        return copy == null ? "the static fields of a new class" : nameOf(copy.holderOf(slot));
    }

    /**
     * False if it was only for a while. A command that sets a slot back to some value counts, as
     * that may be what the last run of this test left.
     */
    boolean lasts() {
        if (copy == null || copy.atStart == null) {
            return true;
        }
        Object first = copy.atStart[slot];
        boolean empty = first == null || Boolean.FALSE.equals(first) || copy.holdsNumber(slot);
        boolean undone =
                (empty || kind != Kind.STORED || !byCommand) && isSame(first, copy.values[slot]);
        return !undone && (copy.arrival == null || copy.arrival.lasts());
    }

    static boolean isSame(@Nullable Object one, @Nullable Object other) {
        return one == other || (isValue(one) && Objects.equals(one, other));
    }

    static boolean isValue(@Nullable Object value) {
        return value != null && StateFields.isValue(value.getClass());
    }

    static String nameOf(Field field) {
        return field.getDeclaringClass().getName() + "." + field.getName();
    }
}
