package dev.mutastic.worker.reference;

import dev.mutastic.worker.protocol.TestReport.Kind;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * Hears what Surefire's booter would tell Maven. Its types moved to other packages in 3.0 and kept
 * their methods, so they are used by reflection.
 */
public final class SurefireReports {

    private SurefireReports() {}

    public static void started(Object entry) throws ReflectiveOperationException {
        TestReports.send(Kind.STARTED, nameOf(entry), null);
    }

    public static void finished(Object entry) throws ReflectiveOperationException {
        TestReports.send(Kind.FINISHED, nameOf(entry), null);
    }

    public static void failed(Object entry) throws ReflectiveOperationException {
        Object writer = get(entry, "getStackTraceWriter");
        Object safe = writer == null ? null : get(writer, "getThrowable");
        Throwable thrown = null;
        if (safe != null) {
            Field target = safe.getClass().getDeclaredField("target");
            target.setAccessible(true);
            thrown = (Throwable) target.get(safe);
        }
        TestReports.send(Kind.FAILED, nameOf(entry), thrown);
    }

    /** The booter would now wait for a word from Maven, and then exit as this does. */
    public static void allRan() {
        TestReports.send(Kind.ALL_RAN, "", null);
        System.exit(0);
    }

    public static void brokeOff(Throwable thrown) {
        thrown.printStackTrace();
        boolean wrapped = thrown instanceof InvocationTargetException;
        TestReports.send(Kind.BROKE_OFF, "", wrapped ? thrown.getCause() : thrown);
    }

    private static String nameOf(Object entry) throws ReflectiveOperationException {
        return nameOf(String.valueOf(get(entry, "getSourceName")), (String) get(entry, "getName"));
    }

    /** Providers write {@code adds}, {@code adds(int)[1]} or {@code adds[0](com.example.Sums)}. */
    static String nameOf(String type, @Nullable String member) {
        if (member == null || member.isEmpty() || member.equals(type)) {
            return type;
        }
        return type + "#" + member.replaceFirst("(?s)(?<=.)[(\\[].*", "");
    }

    private static @Nullable Object get(Object target, String getter)
            throws ReflectiveOperationException {
        Method method = target.getClass().getMethod(getter);
        method.setAccessible(true);
        return method.invoke(target);
    }
}
