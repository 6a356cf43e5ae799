package dev.mutastic.worker.agent;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the classes of the JDK and the class path that have been initialised. To read a static
 * field of any other would initialise it.
 */
final class InitialisedClasses {
    private final ClassLoader system = ClassLoader.getSystemClassLoader();
    private final Set<Class<?>> seen = new HashSet<>();
    private List<Class<?>> waiting = new ArrayList<>();
    private volatile boolean loaded = true;

    void noteLoaded(@Nullable ClassLoader loader) {
        if (lasts(loader)) {
            loaded = true;
        }
    }

    List<Class<?>> sinceLastAsked() {
        if (loaded) {
            loaded = false;

            for (Class<?> type : Agent.instrumentation().getAllLoadedClasses()) {
                if (lasts(type.getClassLoader())
                        && seen.add(type)
                        && !type.isArray()
                        && !type.isSynthetic()
                        && LibraryFields.mayHaveStaticState(type)) {
                    waiting.add(type);
                }
            }
        }
        List<Class<?>> ready = new ArrayList<>();
        List<Class<?>> rest = new ArrayList<>();
        for (Class<?> type : waiting) {
            (RawFields.isInitialised(type) ? ready : rest).add(type);
        }
        waiting = rest;
        return ready;
    }

    private boolean lasts(@Nullable ClassLoader loader) {
        return loader == null || loader == system || loader == system.getParent();
    }
}
