package dev.mutastic.worker.agent;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Notes, in the coverage pass, the files, ports and servers that each test uses. */
public final class FileUses {
    private static final ThreadLocal<Boolean> BUSY = new ThreadLocal<>();
    private static final Map<String, Use> USES = new LinkedHashMap<>();

    /** What was there before the tests changed it. */
    private static final Set<String> FOUND = new HashSet<>();

    private static final Set<String> CREATED = ConcurrentHashMap.newKeySet();

    /** Those that the code under test made. */
    private static final Set<Path> FOLDERS = ConcurrentHashMap.newKeySet();

    private static volatile boolean recording;

    private FileUses() {}

    /** How a file, port or server was used. */
    public static final class Use {
        public boolean readFirst;
        public boolean written;

        /** It was not there before, and the code under test made it or a test cleared it away. */
        public boolean disposable;

        /** It was not there before, whoever made it. */
        public boolean isNew;

        private boolean wasThere;
    }

    public static void record(boolean on) {
        recording = on;
    }

    public static synchronized Map<String, Use> take() {
        Map<String, Use> taken = new LinkedHashMap<>(USES);
        USES.clear();
        return taken;
    }

    static void reading(@Nullable Object file) {
        use(file, false, false);
    }

    static void writing(@Nullable Object file) {
        use(file, true, false);
    }

    /** Whether a file is there, or what a folder holds, counts if a test has made it. */
    static void asking(@Nullable Object file) {
        if (!CREATED.isEmpty()) {
            use(file, false, true);
        }
    }

    /**
     * Tests share their own folders and links freely. A mutant may fail to make one of the code's.
     */
    static void making(Path path) {
        if (recording) {
            CREATED.add(path.toString());
            if (Effects.inMainCode()) {
                note(path.toString(), true, false, true);
                FOLDERS.add(path);
            }
        }
    }

    static void deleting(@Nullable Object file) {
        Path path = recording ? RealPaths.of(file) : null;
        if (path != null) {
            boolean ours = CREATED.contains(path.toString());
            boolean exists = Files.exists(path, LinkOption.NOFOLLOW_LINKS);
            // A mutant may skip this deletion, and what it leaves must not fail the next trial.
            note(path.toString(), true, exists && !ours, ours && exists);
        }
    }

    /** For a port or a server, which two workers cannot use at once. */
    static void holding(String name) {
        if (recording) {
            note(name, true, true, false);
        }
    }

    private static void use(@Nullable Object file, boolean writes, boolean onlyIfCreated) {
        boolean named = file instanceof String || file instanceof File || file instanceof Path;
        String name = recording && named ? String.valueOf(file) : "";
        boolean classPath = name.endsWith(".class") || name.endsWith(".jar");
        if (name.isEmpty() || (classPath && !writes) || BUSY.get() != null) {
            return;
        }
        BUSY.set(true);
        try {
            Path path = RealPaths.of(file);
            if (path != null
                    && !path.startsWith("/dev")
                    && (!onlyIfCreated || CREATED.contains(path.toString()))) {
                for (Path folder = path.getParent(); folder != null; folder = folder.getParent()) {
                    if (FOLDERS.contains(folder)) {
                        note(folder.toString(), false, true, false);
                    }
                }
                boolean exists = Files.exists(path, LinkOption.NOFOLLOW_LINKS);
                if (writes && !exists) {
                    CREATED.add(path.toString());
                }
                note(path.toString(), writes, exists, writes && !exists && Effects.inMainCode());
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
        if (exists && writes && !CREATED.contains(resource)) {
            FOUND.add(resource);
        }
        use.written |= writes;
        // What a test deletes and then puts back is still the user's.
        use.isNew = use.written && !use.wasThere && !FOUND.contains(resource);
        use.disposable |= disposable && use.isNew;
    }
}
