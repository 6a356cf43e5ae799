package dev.mutastic.worker.agent;

import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Says whether {@link LibraryState} shows all that a test can leave in some of the project's
 * objects.
 */
final class BeanState {
    private static final int MOST_OBJECTS = 5_000;

    /** Nothing shows which objects are its mocks. */
    private static final boolean HAS_MOCKK =
            ClassLoader.getSystemResource("io/mockk/MockKKt.class") != null;

    /** What Mockito kept each mock's calls in, when it was last met. A reset replaces that. */
    private static final Map<Object, Object> HANDLERS = new IdentityHashMap<>();

    private BeanState() {}

    /** For the end of a test. Null stands for an object that is gone. */
    static boolean areSeenWhole(List<@Nullable Object> beans) {
        if (HAS_MOCKK
                || !beans.stream().allMatch(bean -> bean != null && LibraryState.holds(bean))) {
            return false;
        }
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> open = new ArrayDeque<>(beans);
        boolean whole = true;
        try {
            Class<?> mockito = mockito();
            for (Object next = open.poll(); next != null; next = open.poll()) {
                if (!seen.add(next) || LibraryChange.isValue(next)) {
                    continue;
                }
                Object handler = mockito == null ? null : handlerOf(next, mockito);
                if (handler != null) {
                    whole &= wasReset(next, handler);
                } else if (seen.size() > MOST_OBJECTS || isUnread(next)) {
                    return false;
                } else {
                    addHeld(next, open);
                }
            }
            return whole;
        } catch (ReflectiveOperationException unknown) {
            return false;
        }
    }

    /** For a bean's first test, so that its second can tell whether they were reset. */
    static void noteMocks(@Nullable Object bean) {
        areSeenWhole(Collections.singletonList(bean));
    }

    private static boolean wasReset(Object mock, Object handler) {
        Object last = HANDLERS.put(mock, handler);
        return last != null && last != handler;
    }

    /**
     * Such as a stream or a random generator. What an executor has left to do is seen elsewhere.
     */
    private static boolean isUnread(Object object) {
        Class<?> type = object.getClass();
        boolean fixed = StateFields.isPlain(type) && StateFields.fields(type).length == 0;
        return (LibraryFields.isUnread(type) || (type.isArray() && !(object instanceof Object[])))
                && !(fixed && !type.isArray())
                && !(object instanceof Enum
                        || object instanceof Executor
                        || object instanceof Proxy)
                && !(object instanceof ThreadLocal || ObjectCopy.isHashedInBean(object));
    }

    /** What lies behind a library's object is that library's affair. */
    private static void addHeld(Object object, Deque<Object> open) throws IllegalAccessException {
        Class<?> type = object.getClass();
        if (object instanceof Object[]) {
            for (Object element : (Object[]) object) {
                add(element, open);
            }
        }
        for (Field field : LibraryFields.ofObjects(type)) {
            Class<?> owner = field.getDeclaringClass();
            if (Effects.isProjectClass(owner.getName()) || LibraryFields.isContainer(owner)) {
                add(field.get(object), open);
            }
        }
    }

    private static void add(@Nullable Object held, Deque<Object> open) {
        if (held != null) {
            open.add(held);
        }
    }

    private static @Nullable Object handlerOf(Object object, Class<?> mockito)
            throws ReflectiveOperationException {
        return !(object instanceof Class)
                        && (Boolean) mockito.getMethod("isMock", Object.class).invoke(null, object)
                ? mockito.getMethod("getMockHandler", Object.class).invoke(null, object)
                : null;
    }

    /** Null unless the tests have used it. */
    private static @Nullable Class<?> mockito() {
        try {
            Class<?> type =
                    Class.forName(
                            "org.mockito.internal.util.MockUtil",
                            false,
                            ClassLoader.getSystemClassLoader());
            return RawFields.isInitialised(type) ? type : null;
        } catch (ClassNotFoundException | LinkageError absent) {
            return null;
        }
    }
}
