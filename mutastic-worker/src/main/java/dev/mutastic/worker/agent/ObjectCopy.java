package dev.mutastic.worker.agent;

import java.lang.ref.Reference;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one object, or one class's static fields, held at the last look. */
final class ObjectCopy {
    /** Longer arrays of numbers are buffers. */
    private static final int LONGEST_NUMBERS = 64;

    private static final int LONGEST_IN_BEAN = 1 << 16;
    private static final int MOST_CHANGES_OF_NUMBERS = 2;
    private static final Field[] NO_FIELDS = {};

    /** By slot: a field, an element, or all there is in a reference or an array of numbers. */
    final @Nullable Object[] values;

    /** The change that put the object where a library holds it, if that was in this span. */
    @Nullable LibraryChange arrival;

    /** What it held as this span began, if it has changed since. */
    @Nullable Object @Nullable [] atStart;

    /**
     * Whether it stands for a value, as an enum's constant or a static final field's object does.
     */
    boolean constant;

    /** Whether it is the project's, and can change. */
    boolean ofProject;

    /** See {@link LibraryState#run}. */
    final int run = LibraryState.run();

    private int changesOfNumbers;
    private boolean numberIsMutants;

    private final @Nullable Object object;
    private final Field[] fields;
    private final Field holder;

    /** For static fields, of which there is at least one. */
    ObjectCopy(Field[] statics) {
        this.object = null;
        this.fields = statics;
        this.holder = statics[0];
        this.values = new Object[statics.length];
    }

    /** {@code holder} is the nearest field on the way here that is not a container's. */
    ObjectCopy(Object object, Field holder) {
        this.object = object;
        this.holder = holder;
        boolean whole =
                isReadWhole(object)
                        || (!Modifier.isStatic(holder.getModifiers())
                                && Effects.isProjectClass(holder.getDeclaringClass().getName())
                                && isHashedInBean(object));
        this.fields = whole ? NO_FIELDS : LibraryFields.ofObjects(object.getClass());
        this.values =
                new Object[whole || object instanceof Object[] ? slotsOf(object) : fields.length];
        this.constant = object instanceof Enum;
    }

    @Nullable Object read(int slot) throws ReflectiveOperationException {
        if (fields.length > 0) {
            return fields[slot].get(object);
        } else if (object instanceof Object[]) {
            return ((Object[]) object)[slot];
        } else if (object instanceof ThreadLocal) {
            return slot == 0
                    ? StateFields.peek((ThreadLocal<?>) object, Looks.testThread())
                    : onOtherThreads((ThreadLocal<?>) object);
        }
        if (object instanceof Reference) {
            return ((Reference<?>) object).get();
        }
        return object == null || isArrayOfNumbers()
                ? (Object) hashOfNumbers(object)
                : (Object) StateHash.ofObject(object);
    }

    private boolean isArrayOfNumbers() {
        return object != null && object.getClass().isArray() && !(object instanceof Object[]);
    }

    private static int hashOfNumbers(@Nullable Object array) {
        return Arrays.deepHashCode(new Object[] {array});
    }

    /**
     * Whether it is read whole when an object of the project's holds it, as a builder or a latch
     * is. In a library's object, such things are buffers and locks.
     */
    static boolean isHashedInBean(Object object) {
        Class<?> type = object.getClass();
        if (type.isArray()) {
            return !(object instanceof Object[]) && Array.getLength(object) <= LONGEST_IN_BEAN;
        }
        return type.getClassLoader() == null
                && StateFields.isPlain(type)
                && StateFields.fields(type).length > 0
                && LibraryFields.isUnread(type)
                && !(object instanceof Random || object instanceof Runnable);
    }

    /** Has the scan watch its fields. False if what it holds is not in fields. */
    boolean addTo(SlotScan scan) {
        for (int slot = 0; slot < fields.length; slot++) {
            if (!isFinal(slot)) {
                scan.add(this, object, fields[slot]);
            }
        }
        return fields.length > 0;
    }

    /** A quick answer for arrays, which in pools and tables are long and mostly empty. */
    boolean isUnchangedArray() {
        if (!(object instanceof Object[])) {
            return isArrayOfNumbers() && Objects.equals(hashOfNumbers(object), values[0]);
        }
        Object[] array = (Object[]) object;
        @Nullable Object[] copied = values;
        for (int slot = 0; slot < array.length; slot++) {
            if (array[slot] != copied[slot]) {
                return false;
            }
        }
        return true;
    }

    Field holderOf(int slot) {
        return fields.length == 0 || LibraryFields.isContainer(fields[slot].getDeclaringClass())
                ? holder
                : fields[slot];
    }

    boolean holdsNumber(int slot) {
        return fields.length == 0
                ? isArrayOfNumbers()
                : fields[slot].getType().isPrimitive() && fields[slot].getType() != boolean.class;
    }

    boolean isData(int slot) {
        return fields.length == 0 || LibraryFields.isData(fields[slot]);
    }

    boolean isFinal(int slot) {
        return fields.length > 0 && Modifier.isFinal(fields[slot].getModifiers());
    }

    /**
     * Notes that a number has changed, and says whether the object's numbers are statistics. What a
     * mutant sets, and the next run sets back, is no sign of that.
     */
    boolean keepsStatistics() {
        boolean mutated = Switch.on != Switch.OFF;
        changesOfNumbers += mutated || numberIsMutants ? 0 : 1;
        numberIsMutants = mutated;
        return changesOfNumbers > MOST_CHANGES_OF_NUMBERS;
    }

    boolean isStatic() {
        return object == null;
    }

    /** The same array for as long as it would hold the same objects. */
    private Object @Nullable [] onOtherThreads(ThreadLocal<?> local)
            throws ReflectiveOperationException {
        Object own = values[0];
        Object[] now =
                StateFields.onAllThreads(local).stream().filter(value -> value != own).toArray();
        Object[] before = (Object[]) values[1];
        if (before != null
                && before.length == now.length
                && IntStream.range(0, now.length).allMatch(i -> now[i] == before[i])) {
            return before;
        }
        return now.length == 0 ? null : now;
    }

    private static int slotsOf(Object object) {
        if (object instanceof Object[]) {
            return Array.getLength(object);
        }
        return object instanceof ThreadLocal ? 2 : 1;
    }

    /** The JDK holds its loggers weakly. Other weak references lead to what tests have let go. */
    private static boolean isReadWhole(Object object) {
        Class<?> type = object.getClass();
        return object instanceof ThreadLocal
                || (type.isArray() && Array.getLength(object) <= LONGEST_NUMBERS)
                || (object instanceof Reference && type.getName().startsWith("java.util.logging."));
    }
}
