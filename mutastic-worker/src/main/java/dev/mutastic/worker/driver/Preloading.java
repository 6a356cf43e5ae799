package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Agent;
import dev.mutastic.worker.protocol.FrameworkPackages;
import dev.mutastic.worker.protocol.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Has a JVM that waits for its tests load and verify the classes of the JDK and the test frameworks
 * that an earlier one needed. None is initialised, so none of their code runs.
 */
final class Preloading {
    private Preloading() {}

    /** Empty if the project has classes in a framework's package, which its own may name. */
    static List<String> loadedSoFar(Plan plan) {
        if (Stream.concat(plan.mainClasses.stream(), plan.otherClasses.stream())
                .anyMatch(FrameworkPackages::hold)) {
            return Collections.emptyList();
        }
        ClassLoader system = ClassLoader.getSystemClassLoader();
        List<String> names = new ArrayList<>();
        for (Class<?> type : Agent.instrumentation().getAllLoadedClasses()) {
            ClassLoader loader = type.getClassLoader();
            String name = type.getName();
            boolean ofJdk = loader == null || loader == system.getParent();
            if ((ofJdk || (loader == system && FrameworkPackages.hold(name)))
                    && !type.isArray()
                    && name.indexOf('/') < 0) {
                names.add(name);
            }
        }
        return names;
    }

    /** Stops as soon as the engine has work. */
    static void load(List<String> names, EngineConnection engine) {
        for (String name : names) {
            if (engine.hasNext()) {
                return;
            }
            try {
                // Asking for a member has the JVM verify the class.
                Objects.requireNonNull(
                        Class.forName(name, false, ClassLoader.getSystemClassLoader())
                                .getDeclaredConstructors());
            } catch (ClassNotFoundException | LinkageError madeAtRunTime) {
                // The tests make it again, or meet the same error.
            }
        }
    }
}
