package dev.mutastic.worker.agent;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Tells the engine of native code, whose writes no hook hears, and of the files that tests ask
 * about. Java code nearly always does that before native code or a command gets a file.
 */
public class UnseenWriters {
    private static final int MOST_NAMES = 10_000;
    private static final ThreadLocal<Boolean> BUSY = new ThreadLocal<>();
    private static final Set<String> ASKED = ConcurrentHashMap.newKeySet();
    private static volatile boolean watched;
    private static volatile boolean nativeCode;

    private UnseenWriters() {}

    public static boolean hasNativeCode() {
        return nativeCode;
    }

    public static void loading(@Nullable Object loadedBy) {
        ClassLoader loader = loadedBy == null ? null : ((Class<?>) loadedBy).getClassLoader();
        boolean inJdk = loader == null || loader == ClassLoader.getSystemClassLoader().getParent();
        if (!inJdk && !nativeCode && !new Caller().isThrough("sun.tools.attach.")) {
            loaded();
        }
    }

    public static void linking() {
        if (!nativeCode) {
            loaded();
        }
    }

    /** Comes before a command's permit. */
    static void running() {
        if (!watched) {
            watched = true;
            tell(ASKED, false);
        }
    }

    /** A path is made absolute on its way to native code, even by a driver that never asks. */
    public static void naming(Object file) {
        if (isNew(file.toString()) && !new Caller().isWorker()) {
            asking(file);
        }
    }

    private static boolean isNew(String name) {
        return !name.isEmpty()
                && !name.endsWith(".class")
                && !name.endsWith(".jar")
                && !ASKED.contains(name)
                && BUSY.get() == null
                && !(Thread.currentThread() instanceof Permits);
    }

    static void asking(@Nullable Object file) {
        String name = file instanceof File || file instanceof Path ? file.toString() : "";
        if (!isNew(name)) {
            return;
        }
        if (ASKED.size() >= MOST_NAMES) {
            ASKED.clear();
        }
        ASKED.add(name);
        if (watched) {
            tell(Collections.singleton(name), false);
        }
    }

    private static void loaded() {
        ScriptSandbox.refuse();
        watched = true;
        nativeCode = true;
        OpenFiles.loadedNativeCode();
        tell(ASKED, true);
    }

    private static void tell(Collection<String> names, boolean loading) {
        BUSY.set(true);
        try {
            List<String> paths = new ArrayList<>();
            for (String name : names) {
                Path path = RealPaths.behindLinks(name);
                if (path != null && !FileCalls.isTemporary(path)) {
                    paths.add(path.toString());
                }
            }
            if (loading || !paths.isEmpty()) {
                Effects.permits().toWatch(paths, loading);
            }
        } finally {
            BUSY.remove();
        }
    }
}
