package dev.mutastic.worker.agent;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the JVM's instrumentation for the driver. */
public final class Agent {
    private static @Nullable Instrumentation instrumentation;

    private Agent() {}

    /** In a JVM that a test has started, {@code standIns} is their folder. */
    public static void premain(@Nullable String standIns, Instrumentation given)
            throws IOException {
        // A JVM may get the agent both on its command line and through its environment.
        if (instrumentation != null && standIns != null) {
            return;
        }
        instrumentation = given;
        if (standIns != null) {
            CopyReports.start(standIns);
            ClassStandIns.use(standIns, true);
        }
        // It goes first, so that other agents get the stand-ins too.
        given.addTransformer(ClassStandIns.onLoading());
    }

    public static Instrumentation instrumentation() {
        return Objects.requireNonNull(instrumentation, "the worker was started without its agent");
    }

    /** Lets this package, and nothing of the user's, reflect on the package of {@code type}. */
    static void open(Class<?> type) throws ReflectiveOperationException {
        Method getModule = Class.class.getMethod("getModule");
        String name = type.getName();
        String inPackage = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        Map<?, ?> opens =
                Collections.singletonMap(
                        inPackage, Collections.singleton(getModule.invoke(Agent.class)));
        widen(getModule.invoke(type), Collections.emptySet(), Collections.emptyMap(), opens);
    }

    /** Has a module read, export and open more. Java 8 has no type for one. */
    public static void widen(Object module, Set<?> reads, Map<?, ?> exports, Map<?, ?> opens)
            throws ReflectiveOperationException {
        Instrumentation.class
                .getMethod(
                        "redefineModule",
                        module.getClass(),
                        Set.class,
                        Map.class,
                        Map.class,
                        Set.class,
                        Map.class)
                .invoke(
                        instrumentation(),
                        module,
                        reads,
                        exports,
                        opens,
                        Collections.emptySet(),
                        Collections.emptyMap());
    }
}
