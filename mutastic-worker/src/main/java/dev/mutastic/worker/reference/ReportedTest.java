package dev.mutastic.worker.reference;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * One of the entries in which Surefire's providers report a test. Their types moved to other
 * packages in 3.0 and kept their methods, so they are read by reflection.
 */
public final class ReportedTest {
    /** Such as {@code com.example.SumTest#adds}, or the class alone. */
    public final String name;

    /** Unlike the name, this tells the invocations of a parameterized test apart. */
    public final String invocation;

    public final @Nullable Throwable thrown;

    private ReportedTest(Object entry, @Nullable Throwable thrown)
            throws ReflectiveOperationException {
        String type = String.valueOf(get(entry, "getSourceName"));
        String member = (String) get(entry, "getName");
        name = nameOf(type, member);
        invocation = type + "#" + member;
        this.thrown = thrown;
    }

    public static ReportedTest of(Object entry) throws ReflectiveOperationException {
        return new ReportedTest(entry, null);
    }

    public static ReportedTest ofFailure(Object entry) throws ReflectiveOperationException {
        return new ReportedTest(entry, thrownIn(entry));
    }

    /** Providers write {@code adds}, {@code adds(int)[1]} or {@code adds[0](com.example.Sums)}. */
    public static String nameOf(String type, @Nullable String member) {
        if (member == null || member.isEmpty() || member.equals(type)) {
            return type;
        }
        // The provider for tests with no framework writes com.example.Sums.adds.
        String own = member.startsWith(type + ".") ? member.substring(type.length() + 1) : member;
        return type + "#" + own.replaceFirst("(?s)(?<=.)[(\\[].*", "");
    }

    private static @Nullable Throwable thrownIn(Object entry) throws ReflectiveOperationException {
        Object writer = get(entry, "getStackTraceWriter");
        Object safe = writer == null ? null : get(writer, "getThrowable");
        if (safe == null) {
            return null;
        }
        Field target = safe.getClass().getDeclaredField("target");
        target.setAccessible(true);
        return (Throwable) target.get(safe);
    }

    private static @Nullable Object get(Object target, String getter)
            throws ReflectiveOperationException {
        Method method = target.getClass().getMethod(getter);
        method.setAccessible(true);
        return method.invoke(target);
    }
}
