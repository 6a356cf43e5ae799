package dev.mutastic.worker.agent;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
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
    private static final Set<String> FOUND = new HashSet<>();

    /** What this JVM has made, and so may delete. */
    private static final Set<String> CREATED = Collections.synchronizedSet(new HashSet<>());

    private static Set<String> mainClasses = Collections.emptySet();
    private static Set<String> testClasses = Collections.emptySet();
    private static Set<String> inliningClasses = Collections.emptySet();
    private static volatile boolean recording;
    private static volatile boolean armed;
    private static volatile boolean startedProcess;
    private static volatile @Nullable DeletionGuard guard;
    private static volatile @Nullable String refusedPath;
    private static volatile @Nullable String exit;

    private Effects() {}

    /** How a file or port was used. */
    public static final class Use {
        public boolean readFirst;
        public boolean written;

        /** It was not there before, and the code under test made it or a test cleared it away. */
        public boolean disposable;

        private boolean wasThere;
    }

    public static void start(Set<String> main, Set<String> test, Set<String> inlining) {
        mainClasses = main;
        testClasses = test;
        inliningClasses = inlining;
    }

    public static boolean isMainClass(String name) {
        return mainClasses.contains(name);
    }

    public static boolean mayHoldMutant(String name) {
        return mainClasses.contains(name) || inliningClasses.contains(name);
    }

    public static boolean isProjectClass(String name) {
        return mainClasses.contains(name) || testClasses.contains(name);
    }

    public static void record(boolean on) {
        recording = on;
    }

    /**
     * With a guard, exits are stopped and deletions checked. With null, exits go ahead, but the
     * last guard stays: a mutant's threads and shutdown hooks outlive its tests.
     */
    public static void arm(@Nullable DeletionGuard next) {
        if (next != null) {
            forgive();
            guard = next;
        }
        armed = next != null;
    }

    public static void forgive() {
        refusedPath = null;
        exit = null;
    }

    public static boolean armed() {
        return armed;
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
        if (armed && !Thread.currentThread().getName().startsWith("SIG")) {
            exit = "exit with status " + status;
            throw new Halt("the code under test tried to end the JVM");
        }
    }

    public static void reading(@Nullable Object file) {
        Seal.reading(file);
        if (recording) {
            use(file, false);
        }
    }

    public static void writing(@Nullable Object file) {
        Seal.refuse();
        if (recording || guard != null) {
            use(file, true);
        }
    }

    /** {@code mode} is a set or array of open options, or the mode of a random access file. */
    public static void opening(@Nullable Object file, @Nullable Object mode) {
        Collection<?> options =
                mode instanceof Collection ? (Collection<?>) mode : Collections.singleton(mode);
        if (options.contains(StandardOpenOption.DELETE_ON_CLOSE)) {
            deleting(file);
        }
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

    /** A folder or link is about to be made. Tests share those freely, so it counts as no use. */
    public static void making(@Nullable Object file) {
        Seal.refuse();
        Path path = recording || guard != null ? DeletionGuard.locate(file) : null;
        if (path != null && !Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            CREATED.add(path.toString());
        }
    }

    public static void deletingIn(Object stream, Object name) {
        if (name instanceof Path) {
            deleting(DeletionGuard.inStream(stream, (Path) name));
        }
    }

    public static void startingProcess() {
        Seal.refuse();
        startedProcess = true;
    }

    /** A socket, a look-up or a change to a file that only a script may not make. */
    public static void reachingOut() {
        Seal.refuse();
    }

    public static boolean startedProcess() {
        return startedProcess;
    }

    public static void binding(int port) {
        Seal.refuse();
        if (recording && port > 0) {
            note("port " + port, true, true, false);
        }
    }

    public static void deleting(@Nullable Object file) {
        Seal.refuse();
        DeletionGuard current = recording ? null : guard;
        Path path = recording || current != null ? DeletionGuard.locate(file) : null;
        if (path == null) {
            return;
        }
        boolean ours = CREATED.contains(path.toString());
        if (current == null) {
            synchronized (Effects.class) {
                DELETED.add(path.toString());
            }
        } else if (!ours && !current.allows(path)) {
            refusedPath = path.toString();
            throw new Halt("the code under test tried to delete " + path);
        }
        boolean exists = Files.exists(path, LinkOption.NOFOLLOW_LINKS);
        // A mutant may skip this deletion, and what it leaves must not fail the next trial.
        note(path.toString(), true, exists && !ours, recording && ours && exists);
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
                boolean exists = Files.exists(path, LinkOption.NOFOLLOW_LINKS);
                if (writes && !exists) {
                    CREATED.add(path.toString());
                }
                note(path.toString(), writes, exists, writes && !exists && inMainCode());
            }
        } finally {
            BUSY.remove();
        }
    }

    private static synchronized void note(
            String resource, boolean writes, boolean exists, boolean disposable) {
        Use use = USES.get(resource);
        if (use == null) {
            use = new Use();
            use.readFirst = !writes;
            use.wasThere = exists;
            USES.put(resource, use);
        }
        if (recording && exists && writes && !CREATED.contains(resource)) {
            FOUND.add(resource);
        }
        use.written |= writes;
        // What a test deletes and then puts back is still the user's.
        use.disposable |= disposable && !use.wasThere && !FOUND.contains(resource);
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
