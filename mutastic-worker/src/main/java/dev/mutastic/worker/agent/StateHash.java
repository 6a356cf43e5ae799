package dev.mutastic.worker.agent;

import java.lang.ref.SoftReference;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Hashes everything that a static field leads to, reading fields and calling none of its code. */
public final class StateHash {
    private static final int MOST_OBJECTS = 50_000;
    private static final long PRIME = 0x100000001b3L;

    private final Map<Object, Integer> visited = new IdentityHashMap<>();
    private final Deque<Object> pending = new ArrayDeque<>();
    private long hash = 1;
    private long own;

    /**
     * Of the adders, which are left out of {@link #hash}. Most are statistics that nothing reads.
     */
    private long counts;

    /** Where the walk began, unless that was at an object. */
    private final @Nullable Field field;

    private StateHash(@Nullable Field field) {
        this.field = field;
    }

    public static long ofObject(Object root) {
        return new StateHash(null).walk(root, null).whole();
    }

    static long of(Field root) {
        return of(root, null).whole();
    }

    /** {@code each} is told of every object on the way, with a hash of its own contents. */
    static StateHash of(Field root, @Nullable ObjLongConsumer<Object> each) {
        StateHash state = new StateHash(root);
        try {
            return state.walk(root.get(null), each);
        } catch (ReflectiveOperationException | LinkageError unreadable) {
            return state;
        }
    }

    long withoutAdders() {
        return hash;
    }

    long whole() {
        return hash + counts;
    }

    private StateHash walk(@Nullable Object root, @Nullable ObjLongConsumer<Object> each) {
        try {
            add(root);
            while (!pending.isEmpty() && visited.size() < MOST_OBJECTS) {
                Object next = pending.poll();
                own = 1;
                expand(next);
                if (each != null && !(next instanceof ThreadLocal)) {
                    each.accept(next, own);
                }
            }
        } catch (ReflectiveOperationException | LinkageError unreadable) {
            mix(-1);
        }
        if (!pending.isEmpty()) {
            OutwardCalls.make();
            countAsChanged();
        }
        return this;
    }

    /** The field as the JVM would resolve it, or null if it cannot be read. */
    static @Nullable Field staticField(@Nullable Class<?> owner, String name) {
        if (owner == null) {
            return null;
        }
        try {
            Field field = owner.getDeclaredField(name);
            return opened(field, owner) ? field : null;
        } catch (NoSuchFieldException inherited) {
            for (Class<?> parent : owner.getInterfaces()) {
                Field field = staticField(parent, name);
                if (field != null) {
                    return field;
                }
            }
            return staticField(owner.getSuperclass(), name);
        } catch (LinkageError missingType) {
            return null;
        }
    }

    static boolean opened(AccessibleObject member, Class<?> owner) {
        try {
            member.setAccessible(true);
            return true;
        } catch (RuntimeException closed) {
            try {
                Agent.open(owner);
                member.setAccessible(true);
                return true;
            } catch (ReflectiveOperationException | RuntimeException stillClosed) {
                return false;
            }
        }
    }

    private void add(@Nullable Object value) {
        if (value == null) {
            mix(0);
        } else if (StateFields.isValue(value.getClass())) {
            // Null, "" and zero all hash to 0, so the class counts too.
            mix(value.getClass().getName().hashCode());
            mix(value instanceof Long ? (Long) value : value.hashCode());
        } else {
            Integer number = visited.get(value);
            if (number == null) {
                number = visited.size() + 1;
                visited.put(value, number);
                pending.add(value);
            }
            hash = mixed(hash, number);
            own = mixed(own, System.identityHashCode(value));
        }
    }

    private void expand(Object value) throws ReflectiveOperationException {
        Class<?> type = value.getClass();
        mix(type.hashCode());
        if (!StateFields.isPlain(type)) {
            OutwardCalls.make();
        }
        if (value instanceof Object[]) {
            for (Object element : (Object[]) value) {
                add(element);
            }
        } else if (type.isArray()) {
            mix(primitives(value));
        } else if (value instanceof ThreadLocal) {
            for (Object held : StateFields.onAllThreads((ThreadLocal<?>) value)) {
                add(held);
            }
        } else if (field != null && (value instanceof LongAdder || value instanceof DoubleAdder)) {
            counts = mixed(counts, ofObject(value));
        } else if (value instanceof SoftReference) {
            add(((SoftReference<?>) value).get());
        } else {
            Field[] fields = StateFields.fields(type);
            if (fields.length == 0) {
                mix(System.identityHashCode(value));
                if (field != null && Probes.recording) {
                    LibraryState.alsoWatch(value, field);
                }
            }
            if (StateFields.keepsStateInNativeCode(type)) {
                countAsChanged();
            }
            for (Field each : fields) {
                add(each.get(value));
            }
        }
    }

    /** For state that cannot be read whole. */
    private void countAsChanged() {
        hash = mixed(hash, field == null ? 0 : System.nanoTime());
    }

    private static int primitives(Object array) {
        return Arrays.deepHashCode(new Object[] {array});
    }

    private void mix(long value) {
        hash = mixed(hash, value);
        own = mixed(own, value);
    }

    static long mixed(long into, long value) {
        return Long.rotateLeft((into ^ value) * PRIME, 23) + 1;
    }
}
