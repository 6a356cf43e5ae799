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
    private static volatile boolean recording;

    private FileUses() {}

    /** How a file, port or server was used. */
    public static final class Use {
        public boolean readFirst;
        public boolean written;

        /** It was not there before, and the code under test made it or a test cleared it away. */
        public boolean disposable;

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
        use(file, false);
    }

    static void writing(@Nullable Object file) {
        use(file, true);
    }

    /** Tests share folders and links freely, so making one counts as no use. */
    static void making(Path path) {
        if (recording) {
            CREATED.add(path.toString());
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

    private static void use(@Nullable Object file, boolean writes) {
        boolean named = file instanceof String || file instanceof File || file instanceof Path;
        String name = recording && named ? String.valueOf(file) : "";
        boolean classPath = name.endsWith(".class") || name.endsWith(".jar");
        if (name.isEmpty() || (classPath && !writes) || BUSY.get() != null) {
            return;
        }
        BUSY.set(true);
        try {
            Path path = RealPaths.of(file);
            if (path != null && !path.startsWith("/dev")) {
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
        use.disposable |= disposable && !use.wasThere && !FOUND.contains(resource);
    }
}
