package dev.mutastic.worker.agent;

import java.io.File;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Keeps scripts, whose arguments are invented, from reaching anything outside the JVM. */
public final class ScriptSandbox {
    private static volatile @Nullable List<String> readable;
    private static volatile @Nullable Predicate<Thread> guarded;
    private static volatile boolean broken;

    private ScriptSandbox() {}

    /** From now on only these files and folders may be read, and nothing may be written. */
    public static void close(List<String> paths) {
        readable = paths;
    }

    public static void open() {
        readable = null;
    }

    /** Whether anything was refused since this was last asked. */
    public static boolean takeBroken() {
        boolean answer = broken;
        broken = false;
        return answer;
    }

    /** From now on {@link #leaving} stops these threads; none, for null. */
    public static void guard(@Nullable Predicate<Thread> threads) {
        guarded = threads;
    }

    /**
     * The project's code is about to make a call that is not known to stay inside the JVM. A class
     * initialiser may, as it takes no arguments.
     */
    public static void leaving() {
        if (!isGuarded() || isInInitialiser()) {
            return;
        }
        broken = true;
        throw new Halt("a script came to a call that may reach outside the JVM");
    }

    static void refuse() {
        if (readable != null) {
            broken = true;
            throw new Halt("a script tried to reach outside the JVM");
        }
        UsedLibraries.wentOutside();
    }

    static boolean isGuarded() {
        Predicate<Thread> threads = guarded;
        return threads != null && threads.test(Thread.currentThread());
    }

    public static boolean isClosed() {
        return readable != null;
    }

    private static boolean isInInitialiser() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (frame.getMethodName().equals("<clinit>")) {
                return true;
            }
        }
        return false;
    }

    static void reading(@Nullable Object file) {
        List<String> allowed = readable;
        if (allowed == null || file == null) {
            return;
        }
        String name = new File(file.toString()).getAbsolutePath();
        if (name.endsWith(".class") || name.endsWith(".jar")) {
            return;
        }
        for (String path : allowed) {
            if ((name.equals(path) || name.startsWith(path + File.separator))
                    && !name.contains("..")) {
                return;
            }
        }
        // What it reads depends on no argument, and a class that is refused stays broken.
        if (!isInInitialiser()) {
            refuse();
        }
    }
}
