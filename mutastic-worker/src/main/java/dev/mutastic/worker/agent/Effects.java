package dev.mutastic.worker.agent;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hears from the JDK of what tests do outside the heap: files, ports and exits. */
public class Effects {
    private static final ThreadLocal<Boolean> BUSY = new ThreadLocal<>();
    private static final Map<String, Use> USES = new LinkedHashMap<>();
    private static final Set<String> DELETED = new LinkedHashSet<>();
    private static Set<String> mainClasses = Collections.emptySet();
    private static Set<String> testClasses = Collections.emptySet();
    private static volatile boolean recording;
    private static volatile boolean startedProcess;
    private static volatile @Nullable DeletionGuard guard;
    private static volatile @Nullable String refusedPath;
    private static volatile @Nullable String exit;

    private Effects() {}

    /** How a file or port was used. */
    public static final class Use {
        public boolean readFirst;
        public boolean written;
        public boolean createdByMainCode;
    }

    public static void start(Set<String> main, Set<String> test) {
        mainClasses = main;
        testClasses = test;
    }

    public static boolean isMainClass(String name) {
        return mainClasses.contains(name);
    }

    public static boolean isProjectClass(String name) {
        return mainClasses.contains(name) || testClasses.contains(name);
    }

    public static void record(boolean on) {
        recording = on;
    }

    /** With a guard, exits are stopped and deletions checked; with null, both go ahead. */
    public static void arm(@Nullable DeletionGuard next) {
        if (next != null) {
            refusedPath = null;
            exit = null;
        }
        guard = next;
    }

    public static boolean armed() {
        return guard != null;
    }

    public static @Nullable String refusedPath() {
        return refusedPath;
    }

    /** The call that tried to end the JVM since the guard was armed, if any did. */
    public static @Nullable String exit() {
        return exit;
    }

    public static synchronized Map<String, Use> takeUses() {
        Map<String, Use> taken = new LinkedHashMap<>(USES);
        USES.clear();
        return taken;
    }

    public static synchronized List<String> takeDeleted() {
        List<String> taken = new ArrayList<>(DELETED);
        DELETED.clear();
        return taken;
    }

    public static void exiting(int status) {
        // A signal also ends here, on a thread of its own, and must still end the JVM.
        if (guard != null && !Thread.currentThread().getName().startsWith("SIG")) {
            exit = "exit with status " + status;
            throw new Halt("the code under test tried to end the JVM");
        }
    }

    public static void reading(@Nullable Object file) {
        if (recording) {
            use(file, false);
        }
    }

    public static void writing(@Nullable Object file) {
        if (recording || guard != null) {
            use(file, true);
        }
    }

    /** {@code mode} is a set or array of open options, or the mode of a random access file. */
    public static void opening(@Nullable Object file, @Nullable Object mode) {
        Collection<?> options =
                mode instanceof Collection ? (Collection<?>) mode : Collections.singleton(mode);
        boolean writes = mode instanceof String && ((String) mode).startsWith("rw");
        for (Object option : options) {
            writes |= option == StandardOpenOption.WRITE || option == StandardOpenOption.APPEND;
        }
        if (!writes || options.contains(StandardOpenOption.READ) || mode instanceof String) {
            reading(file);
        }
        if (writes) {
            writing(file);
        }
    }

    /** Appending keeps what was there, so it counts as reading it. */
    public static void appending(@Nullable Object file, boolean append) {
        if (append) {
            reading(file);
        }
        writing(file);
    }

    public static void startingProcess() {
        startedProcess = true;
    }

    public static boolean startedProcess() {
        return startedProcess;
    }

    public static void binding(int port) {
        if (recording && port > 0) {
            note("port " + port, true, false);
        }
    }

    public static void deleting(@Nullable Object file) {
        DeletionGuard current = guard;
        Path path = recording || current != null ? DeletionGuard.locate(file) : null;
        if (path == null) {
            return;
        }
        if (current == null) {
            synchronized (Effects.class) {
                DELETED.add(path.toString());
            }
            note(path.toString(), true, false);
        } else if (!current.allows(path)) {
            refusedPath = path.toString();
            throw new Halt("the code under test tried to delete " + path);
        }
    }

    private static void use(@Nullable Object file, boolean writes) {
        String name =
                file instanceof String || file instanceof File || file instanceof Path
                        ? file.toString()
                        : "";
        boolean classPath = name.endsWith(".class") || name.endsWith(".jar");
        if (name.isEmpty() || (classPath && !writes) || BUSY.get() != null) {
            return;
        }
        BUSY.set(true);
        try {
            Path path = DeletionGuard.locate(file);
            if (path != null && !path.startsWith("/dev")) {
                boolean creates = writes && !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
                DeletionGuard current = guard;
                if (creates && current != null) {
                    current.created(path);
                }
                note(path.toString(), writes, creates && inMainCode());
            }
        } finally {
            BUSY.remove();
        }
    }

    private static synchronized void note(
            String resource, boolean writes, boolean createdByMainCode) {
        Use use = USES.get(resource);
        if (use == null) {
            use = new Use();
            use.readFirst = !writes;
            USES.put(resource, use);
        }
        use.written |= writes;
        use.createdByMainCode |= createdByMainCode;
    }

    private static boolean inMainCode() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (isProjectClass(frame.getClassName())) {
                return isMainClass(frame.getClassName());
            }
        }
        return false;
    }
}
