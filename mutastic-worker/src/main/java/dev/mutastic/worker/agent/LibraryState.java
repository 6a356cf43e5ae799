package dev.mutastic.worker.agent;

import dev.mutastic.worker.agent.LibraryChange.Kind;
import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A copy of all that the static fields of the JDK and the dependencies lead to, which shows whether
 * a test has left anything there: rows in a database, a logger's level, a bean's contents. It reads
 * fields and calls none of their code. {@link Looks} says which thread may use it.
 */
public final class LibraryState {
    private static final int FEW_OBJECTS = 50_000;

    private static final Map<Object, ObjectCopy> KNOWN = new IdentityHashMap<>();
    private static final List<ObjectCopy> ROOTS = new ArrayList<>();

    /** Arrays, thread locals and references, which have no fields for the scan. */
    private static final List<ObjectCopy> UNSCANNED = new ArrayList<>();

    private static final List<ObjectCopy> TOUCHED_IN_SPAN = new ArrayList<>();
    private static final List<ObjectCopy> NEW_ROOTS = new ArrayList<>();
    private static final Deque<ObjectCopy> UNREAD = new ArrayDeque<>();
    private static final InitialisedClasses CLASSES = new InitialisedClasses();
    private static final Map<Object, Field> MORE_ROOTS =
            Collections.synchronizedMap(new IdentityHashMap<>());
    private static final Set<List<?>> PAST_NUMBERS = new HashSet<>();

    /** The static numbers that have turned out to be statistics, as {@code Class.field}. */
    private static final Set<String> STATISTICS = new HashSet<>();

    private static SlotScan scan = new SlotScan();
    private static int run;
    private static int round;
    private static int changeable;
    private static int knownWithoutGarbage;

    private LibraryState() {}

    public static void noteClassLoaded(
            @Nullable ClassLoader loader, @Nullable String internalName) {
        if (loader != null
                && internalName != null
                && !Effects.isProjectClass(internalName.replace('/', '.'))) {
            CallsSinceLook.libraryClassIsNew();
        }
        CLASSES.noteLoaded(loader);
    }

    /** What this JVM has learnt of the static counters, which spares another from learning it. */
    public static List<String> statistics() {
        return new ArrayList<>(STATISTICS);
    }

    public static void knowStatistics(List<String> fields) {
        STATISTICS.addAll(fields);
    }

    /** Brings the copy up to date, and says what had changed. */
    static List<LibraryChange> look() {
        List<LibraryChange> changes = new ArrayList<>();
        try {
            Set<ObjectCopy> suspects = new LinkedHashSet<>();
            scan.forEachChanged(suspects::add);
            for (ObjectCopy copy : UNSCANNED) {
                if (!copy.isUnchangedArray()) {
                    suspects.add(copy);
                }
            }
            for (ObjectCopy copy : suspects) {
                compare(copy, changes);
            }
            readNewObjects();
            int changeableBefore = changeable;
            int known = KNOWN.size();
            LibraryChange initialised = new LibraryChange(null, 0, Kind.MOVED);
            for (Class<?> type : CLASSES.sinceLastAsked()) {
                Field[] fields = LibraryFields.ofClass(type);
                if (fields.length > 0) {
                    if (type.getClassLoader() != null) {
                        CallsSinceLook.libraryClassIsNew();
                    }
                    ObjectCopy root = new ObjectCopy(fields);
                    ROOTS.add(root);
                    NEW_ROOTS.add(root);
                    enqueue(root, initialised);
                }
            }
            addMoreRoots(initialised);
            readNewObjects();

            knownWithoutGarbage += KNOWN.size() - known;
            if (changeable > changeableBefore) {
                changes.add(initialised);
            }
            return changes;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot read the static fields of this JVM", e);
        }
    }

    /**
     * Until this is called, a change in an object that a look has just found is a part of that
     * object's arrival. So looks in between leave the changes much as one look would find them.
     */
    static void settle() {
        round++;
    }

    static int round() {
        return round;
    }

    /** Later changes are held against the state as of the last look. */
    static void endSpan() {
        for (ObjectCopy copy : TOUCHED_IN_SPAN) {
            copy.atStart = null;
            copy.arrival = null;
        }
        TOUCHED_IN_SPAN.clear();
        NEW_ROOTS.clear();
        // The copy keeps alive what the libraries have since let go.
        if (KNOWN.size() > 2 * knownWithoutGarbage) {
            KNOWN.clear();
            UNSCANNED.clear();
            scan = new SlotScan();
            UNREAD.addAll(ROOTS);
            look();
            knownWithoutGarbage = KNOWN.size();
            endSpan();
        }
    }

    /**
     * For a library's object that only a static field of the project may lead to. Any thread may
     * call this.
     */
    static void alsoWatch(Object object, Field holder) {
        if (LibraryFields.ofObjects(object.getClass()).length > 0) {
            MORE_ROOTS.put(object, holder);
        }
    }

    /** Counts the runs of the application in this JVM. Each copy knows in which one it was made. */
    static int run() {
        return run;
    }

    static void nextRun() {
        run++;
    }

    /**
     * Whether what these changes brought leads to an object of the project's that came in this
     * span. A look in the middle of a request finds some that are gone at its end, though the map
     * that held them stays.
     */
    static boolean holdsNewProjectObject(List<LibraryChange> lasting) {
        Set<LibraryChange> changes = new HashSet<>(lasting);
        changes.removeIf(change -> change.isBookkeeping() || change.isInNewObject());
        Deque<ObjectCopy> open = new ArrayDeque<>();
        changes.stream()
                .map(change -> KNOWN.get(change.value()))
                .filter(copy -> copy != null && copy.arrival != null)
                .forEach(open::add);
        NEW_ROOTS.stream().filter(root -> changes.contains(root.arrival)).forEach(open::add);
        Set<ObjectCopy> seen = new HashSet<>(open);
        for (ObjectCopy copy = open.poll(); copy != null; copy = open.poll()) {
            if (copy.ofProject) {
                return true;
            }
            for (Object value : copy.values) {
                ObjectCopy held = value == null ? null : KNOWN.get(value);
                if (held != null && held.arrival != null && seen.add(held)) {
                    open.add(held);
                }
            }
        }
        return false;
    }

    /** Whether a library has held it since before this span. */
    static boolean heldEarlier(Object object) {
        ObjectCopy copy = KNOWN.get(object);
        return copy != null && copy.arrival == null && !copy.ofProject;
    }

    /** What a look costs. */
    static int size() {
        return KNOWN.size();
    }

    /** Whether a look takes milliseconds, as it does in an application. */
    static boolean isLarge() {
        return size() > FEW_OBJECTS;
    }

    static boolean holds(Object object) {
        return KNOWN.containsKey(object);
    }

    private static void addMoreRoots(LibraryChange arrival) {
        MORE_ROOTS.forEach(
                (object, holder) -> {
                    if (!KNOWN.containsKey(object)) {
                        ObjectCopy root = new ObjectCopy(object, holder);
                        KNOWN.put(object, root);
                        NEW_ROOTS.add(root);
                        enqueue(root, arrival);
                    }
                });
    }

    private static void compare(ObjectCopy copy, List<LibraryChange> changes)
            throws ReflectiveOperationException {
        for (int slot = 0; slot < copy.values.length; slot++) {
            Object before = copy.values[slot];
            Object now = copy.isFinal(slot) ? before : copy.read(slot);
            if (LibraryChange.isSame(before, now)) {
                continue;
            }
            if (copy.atStart == null) {
                copy.atStart = copy.values.clone();
                TOUCHED_IN_SPAN.add(copy);
            }
            copy.values[slot] = now;
            boolean count = copy.holdsNumber(slot) && !isSetting(copy.holderOf(slot), before, now);
            if (!count || !isStatistic(copy, slot)) {
                Kind kind = isInner(before) && isInner(now) ? Kind.MOVED : Kind.STORED;
                kind =
                        LibraryFields.isBookkeeping(copy.holderOf(slot), now)
                                ? Kind.BOOKKEEPING
                                : kind;
                LibraryChange change = new LibraryChange(copy, slot, count ? Kind.COUNTED : kind);
                if (now == null) {
                    change.brought(copy.holderOf(slot), 0);
                }
                boolean isPart = copy.arrival != null && copy.arrival.round == round;
                change.partOf = isPart ? copy.arrival : null;

                changes.add(change);
                add(now, copy, slot, change.outermost());
            }
        }
    }

    private static boolean isStatistic(ObjectCopy copy, int slot) {
        Field holder = copy.holderOf(slot);
        if (!Modifier.isStatic(holder.getModifiers())) {
            return copy.keepsStatistics();
        }
        if (copy.keepsStatistics()) {
            STATISTICS.add(LibraryChange.nameOf(holder));
        }
        return STATISTICS.contains(LibraryChange.nameOf(holder));
    }

    /** A library's numbers are sizes, positions, ids and times, unless a static one is set back. */
    private static boolean isSetting(Field number, @Nullable Object before, @Nullable Object now) {
        if (Modifier.isStatic(number.getModifiers()) && number.getType().isPrimitive()) {
            PAST_NUMBERS.add(Arrays.asList(number, before));
            return PAST_NUMBERS.contains(Arrays.asList(number, now));
        }
        return Effects.isProjectClass(number.getDeclaringClass().getName());
    }

    /** Pools and caches pass such objects round as they are used. */
    private static boolean isInner(@Nullable Object value) {
        ObjectCopy copy = value == null ? null : KNOWN.get(value);
        return value == null || (copy != null && !copy.constant && copy.arrival == null);
    }

    private static void add(
            @Nullable Object value, ObjectCopy parent, int slot, @Nullable LibraryChange arrival) {
        if (value == null) {
            return;
        }
        Integer command = arrival == null ? null : HandedObjects.commandOf(value);
        if (arrival != null && command != null) {
            arrival.handedBy.add(command);
        }
        if (LibraryChange.isValue(value)) {
            if (arrival != null && parent.isData(slot)) {
                arrival.brought(parent.holderOf(slot), value.hashCode());
            }
            return;
        }
        if (arrival != null) {
            arrival.byClass |= standsForClass(value);
        }
        ObjectCopy copy = KNOWN.get(value);
        if (arrival != null
                && (copy == null ? !LibraryFields.onlyHolds(value.getClass()) : copy.constant)) {
            arrival.brought(
                    parent.holderOf(slot),
                    (value instanceof Enum ? ((Enum<?>) value).name() : value.getClass().getName())
                            .hashCode());
        }
        if (copy == null) {
            copy = new ObjectCopy(value, parent.holderOf(slot));
            KNOWN.put(value, copy);
            enqueue(copy, arrival);
        }
        copy.constant |= parent.isStatic() && parent.isFinal(slot);
    }

    private static boolean standsForClass(Object value) {
        Object type = value instanceof Member ? ((Member) value).getDeclaringClass() : value;
        return type instanceof Class
                ? Effects.isProjectClass(((Class<?>) type).getName())
                : value instanceof Reference || value instanceof ClassLoader;
    }

    private static void enqueue(ObjectCopy copy, @Nullable LibraryChange arrival) {
        copy.arrival = arrival;
        TOUCHED_IN_SPAN.add(copy);
        UNREAD.add(copy);
    }

    private static void readNewObjects() throws ReflectiveOperationException {
        for (ObjectCopy copy = UNREAD.poll(); copy != null; copy = UNREAD.poll()) {
            boolean scanned = copy.addTo(scan);
            int lastChangeable = -1;
            for (int slot = 0; slot < copy.values.length; slot++) {
                copy.values[slot] = copy.read(slot);
                add(copy.values[slot], copy, slot, copy.arrival);
                lastChangeable = copy.isFinal(slot) ? lastChangeable : slot;
            }
            if (lastChangeable >= 0) {
                changeable++;
                if (!scanned) {
                    UNSCANNED.add(copy);
                }
                String owner = copy.holderOf(lastChangeable).getDeclaringClass().getName();
                copy.ofProject = Effects.isProjectClass(owner);
            }
        }
    }
}
