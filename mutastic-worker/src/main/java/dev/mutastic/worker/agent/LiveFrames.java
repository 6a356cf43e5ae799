package dev.mutastic.worker.agent;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the current thread's locals and operands, which the JDK can do from Java 9 on. */
final class LiveFrames {
    private static final @Nullable LiveFrames READER = find();

    private final Class<?> slot = Class.forName("java.lang.LiveStackFrame$PrimitiveSlot");
    private final Method walker = method("LiveStackFrame", "getStackWalker");
    private final Method locals = method("LiveStackFrame", "getLocals");
    private final Method operands = method("LiveStackFrame", "getStack");
    private final Method slotSize = method("LiveStackFrame$PrimitiveSlot", "size");
    private final Method slotInt = method("LiveStackFrame$PrimitiveSlot", "intValue");
    private final Method slotLong = method("LiveStackFrame$PrimitiveSlot", "longValue");
    private final Method className = method("StackWalker$StackFrame", "getClassName");
    private final Method methodName = method("StackWalker$StackFrame", "getMethodName");
    private final Method index = method("StackWalker$StackFrame", "getByteCodeIndex");
    private final Method forEach = method("StackWalker", "forEach", Consumer.class);

    private LiveFrames() throws ReflectiveOperationException {}

    /**
     * The methods, as strings, and the places and primitive values of the frames, from the
     * project's innermost to its outermost. Null if they cannot be read.
     *
     * @param objects gains what those frames refer to
     */
    static @Nullable List<Object> read(Collection<Object> objects) {
        try {
            return READER == null ? null : READER.ofProject(objects);
        } catch (ReflectiveOperationException | LinkageError | StackOverflowError unreadable) {
            return null;
        }
    }

    private List<Object> ofProject(Collection<Object> objects) throws ReflectiveOperationException {
        List<Object> frames = new ArrayList<>();
        Consumer<Object> keep = frames::add;
        forEach.invoke(walker.invoke(null), keep);
        int from = frames.size();
        int to = 0;
        for (int at = 0; at < frames.size(); at++) {
            if (Effects.isProjectClass((String) className.invoke(frames.get(at)))) {
                from = Math.min(from, at);
                to = at + 1;
            }
        }
        List<Object> values = new ArrayList<>();
        for (Object frame : frames.subList(Math.min(from, to), to)) {
            values.add(className.invoke(frame) + "." + methodName.invoke(frame));
            values.add(index.invoke(frame));
            Object[] slots = (Object[]) locals.invoke(frame);
            boolean innermost = frame == frames.get(from);
            for (int at = 0; innermost && at < Math.min(slots.length, Integer.SIZE); at++) {
                slots[at] = (Steps.unreadLocals >>> at & 1) == 0 ? slots[at] : null;
            }
            addSlots(slots, values, objects);
            addSlots((Object[]) operands.invoke(frame), values, objects);
        }
        return values;
    }

    private void addSlots(Object[] slots, List<Object> values, Collection<Object> objects)
            throws ReflectiveOperationException {
        for (Object value : slots) {
            if (slot.isInstance(value)) {
                boolean wide = (Integer) slotSize.invoke(value) == Long.BYTES;
                values.add((wide ? slotLong : slotInt).invoke(value));
            } else {
                values.add(value != null);
                if (value != null) {
                    objects.add(value);
                }
            }
        }
    }

    private static @Nullable LiveFrames find() {
        try {
            return hasOnlyQuickCompiler() ? new LiveFrames() : null;
        } catch (ReflectiveOperationException | LinkageError javaEight) {
            return null;
        }
    }

    /** The optimising compiler does away with some objects, and their locals then read as null. */
    private static boolean hasOnlyQuickCompiler() {
        boolean quick = false;
        for (String option : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
            if (option.startsWith("-XX:TieredStopAtLevel=")) {
                quick = option.endsWith("=1");
            } else if (option.equals("-XX:-TieredCompilation")) {
                return false;
            }
        }
        return quick;
    }

    private static Method method(String type, String name, Class<?>... parameters)
            throws ReflectiveOperationException {
        Class<?> owner = Class.forName("java.lang." + type);
        Method method = owner.getDeclaredMethod(name, parameters);
        if (!StateHash.opened(method, owner)) {
            throw new IllegalAccessException(name);
        }
        return method;
    }
}
