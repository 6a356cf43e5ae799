package dev.mutastic.worker.agent;

import org.jspecify.annotations.Nullable;

/** Keeps a library from reading objects back as the first copy of the project's classes. */
public class CopiedClasses {
    private CopiedClasses() {}

    /** Marks the loader of a new copy. */
    public interface Loader {}

    /** An object stream takes the loader of its nearest caller, which may be a library. */
    public static @Nullable ClassLoader forObjectStream(@Nullable ClassLoader found) {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        return context instanceof Loader && context.getParent() == found ? context : found;
    }
}
