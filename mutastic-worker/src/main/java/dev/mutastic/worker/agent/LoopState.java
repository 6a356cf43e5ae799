package dev.mutastic.worker.agent;

import java.io.ByteArrayOutputStream;
import java.io.CharArrayWriter;
import java.io.FileDescriptor;
import java.lang.ref.Reference;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.Buffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A hash of the current thread's state: its frames, all that they lead to, and the project's static
 * fields. It reads fields and calls none of the project's code.
 */
final class LoopState {
    private static final int MOST_OBJECTS = 10_000;
    private static final int MOST_ELEMENTS = 1 << 21;

    /** What output is collected in. Each has a field {@code count} or {@code size}. */
    private static final List<Class<?>> BUFFERS =
            Arrays.asList(
                    StringBuilder.class,
                    StringBuffer.class,
                    ByteArrayOutputStream.class,
                    CharArrayWriter.class,
                    ArrayList.class,
                    LinkedList.class);

    private static final ClassValue<Field @Nullable []> FIELDS =
            new ClassValue<Field @Nullable []>() {
                @Override
                protected Field @Nullable [] computeValue(Class<?> type) {
                    return fieldsOf(type);
                }
            };

    final int clockReads = Steps.clockReads;
    final int draws = Steps.draws;

    /** Known after the walk. */
    Steps.OtherThreads others = Steps.OtherThreads.WORK;

    private final int longUses = Steps.longUses;
    private final Deque<Object> pending = new ArrayDeque<>();
    private final @Nullable List<Object> frames = LiveFrames.read(pending);
    private Map<Object, Integer> visited = new IdentityHashMap<>();
    private long hash;

    /** The project's own {@code long} fields, which often only count what has been done. */
    private long tallies;

    /** The hash before the walk has entered any buffer. Null if that much could not be read. */
    private @Nullable Long besideBuffers;

    private final List<Object> buffers = new ArrayList<>();
    private long buffered;
    private long elements;
    private boolean walked;
    private boolean whole = true;
    private boolean onlyData = true;

    boolean isReadable() {
        return frames != null;
    }

    boolean hasSameFrames(LoopState earlier) {
        return frames != null && frames.equals(earlier.frames);
    }

    boolean hasSameObjects(LoopState earlier) {
        return isSameBesideBuffers(earlier) && whole && earlier.whole && hash == earlier.hash;
    }

    /** By how many elements the buffers have grown, if nothing else has changed. */
    long mereGrowthSince(LoopState earlier) {
        return isSameBesideBuffers(earlier) ? Math.max(0, buffered - earlier.buffered) : 0;
    }

    /** A {@code long} that nothing has compared, converted or handed on cannot steer the loop. */
    private boolean isSameBesideBuffers(LoopState earlier) {
        walk();
        return besideBuffers != null
                && besideBuffers.equals(earlier.besideBuffers)
                && (tallies == earlier.tallies || longUses == earlier.longUses);
    }

    /** The most frames that any one method has. */
    int recursion() {
        Map<Object, Integer> counts = new HashMap<>();
        int most = 0;
        for (Object value : frames == null ? new ArrayList<>() : frames) {
            if (value instanceof String) {
                most = Math.max(most, counts.merge(value, 1, Integer::sum));
            }
        }
        return most;
    }

    /** Whether it reaches no object of a library, nor one that stands for a file or the like. */
    boolean holdsOnlyData() {
        return onlyData;
    }

    /** Gives the number of elements in the arrays that it met. */
    long walk() {
        if (walked) {
            return elements;
        }
        walked = true;
        others = Steps.otherThreads();
        try {
            Object[] roots = pending.toArray();
            pending.clear();
            for (Object root : roots) {
                add(root);
            }
            expandPending(true);
            mix(whole ? Statics.hashOfUsedFields() : 0);
            besideBuffers = whole ? hash : null;
            long talliesBeside = tallies;
            pending.addAll(buffers);
            expandPending(false);
            mix(tallies == talliesBeside ? 0 : tallies);
            tallies = talliesBeside;
        } catch (ReflectiveOperationException | LinkageError | StackOverflowError unreadable) {
            whole = false;
        }
        // The objects must not outlive the loop's own use of them.
        pending.clear();
        buffers.clear();
        visited = new IdentityHashMap<>();
        return elements;
    }

    private void expandPending(boolean passBuffers) throws ReflectiveOperationException {
        while (!pending.isEmpty() && visited.size() < MOST_OBJECTS) {
            Object next = pending.poll();
            if (passBuffers && BUFFERS.contains(next.getClass())) {
                buffers.add(next);
                Field size =
                        StateHash.staticField(
                                next.getClass(), next instanceof List ? "size" : "count");
                buffered += size == null ? 0 : size.getInt(next);
            } else {
                expand(next);
            }
        }
        whole &= pending.isEmpty();
    }

    private void add(@Nullable Object value) {
        if (value == null) {
            mix(0);
        } else if (value instanceof Long) {
            mix((Long) value);
        } else if (value instanceof Double) {
            mix(Double.doubleToRawLongBits((Double) value));
        } else if (StateFields.isValue(value.getClass())) {
            mix(value.hashCode() + 1L);
            elements += value instanceof String ? ((String) value).length() : 0;
        } else {
            Integer number = visited.get(value);
            if (number == null) {
                number = visited.size() + 1;
                visited.put(value, number);
                pending.add(value);
            }
            mix(number);
        }
    }

    private void expand(Object value) throws ReflectiveOperationException {
        Class<?> type = value.getClass();
        mix(type.hashCode());
        onlyData &= StateFields.isPlain(type);
        if (type.isArray()) {
            expandArray(value);
        } else if (value instanceof ThreadLocal) {
            add(StateFields.peek((ThreadLocal<?>) value, Thread.currentThread()));
        } else if (value instanceof Class
                || value instanceof ClassLoader
                || value instanceof Thread
                || value instanceof Reference) {
            mix(System.identityHashCode(value));
        } else {
            Field[] fields = FIELDS.get(type);
            if (fields == null
                    || value instanceof FileDescriptor
                    || (value instanceof Buffer && ((Buffer) value).isDirect())) {
                whole = false;
                return;
            }
            for (Field field : fields) {
                if (field.getType() == long.class
                        && Effects.isProjectClass(field.getDeclaringClass().getName())) {
                    tallies = mixed(tallies, field.getLong(value));
                } else {
                    add(field.get(value));
                }
            }
        }
    }

    private void expandArray(Object array) {
        int length = Array.getLength(array);
        elements += length;
        if (elements > MOST_ELEMENTS || (array instanceof Object[] && length > MOST_OBJECTS)) {
            whole = false;
        } else if (array instanceof Object[]) {
            for (Object element : (Object[]) array) {
                add(element);
            }
        } else {
            mix(Arrays.deepHashCode(new Object[] {array}));
        }
    }

    /** Null if some of its state cannot be read. */
    private static Field @Nullable [] fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> at = type; at != null; at = at.getSuperclass()) {
            for (Field field : at.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    if (!StateHash.opened(field, at)) {
                        return null;
                    }
                    fields.add(field);
                }
            }
        }
        return fields.toArray(new Field[0]);
    }

    private void mix(long value) {
        hash = mixed(hash, value);
    }

    private static long mixed(long into, long value) {
        return Long.rotateLeft((into ^ value) * 0x9e3779b97f4a7c15L, 29) + 1;
    }
}
