package dev.mutastic.worker.agent;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the main classes whose files are opened more often than the classes are loaded. */
public class ClassReads {
    /**
     * An entry that no constant pool has. Code that refers to it makes whoever decodes that code
     * throw an exception with this number in its message.
     */
    public static final int MISSING_CONSTANT = 65_521;

    private static final String IN_MESSAGE = Integer.toString(MISSING_CONSTANT);
    private static final Map<String, Integer> OPENED = new HashMap<>();
    private static final Set<String> ARCHIVES = new HashSet<>();
    private static volatile boolean on;
    private static volatile boolean decoded;

    /** One call of the JDK may pass the same path through two hooks. */
    private static @Nullable Object last;

    private ClassReads() {}

    public static void record(boolean recording) {
        on = recording;
    }

    /** By binary name, since this was last asked. */
    public static synchronized List<String> take() {
        List<String> classes = new ArrayList<>(OPENED.keySet());
        OPENED.clear();
        last = null;
        return classes;
    }

    /** The paths of the jars that were opened and are not on the class path, likewise. */
    public static synchronized List<String> takeArchives() {
        List<String> paths = new ArrayList<>(ARCHIVES);
        ARCHIVES.clear();
        return paths;
    }

    /** Whether anything has met {@link #MISSING_CONSTANT} since this was last asked. */
    public static boolean takeDecoded() {
        boolean answer = decoded;
        decoded = false;
        return answer;
    }

    /** A reader may catch the exception and carry on, so its making is what counts. */
    public static void throwing(@Nullable String message) {
        if (on && message != null && message.contains(IN_MESSAGE)) {
            decoded = true;
        }
    }

    /** For a reader whose exception has the number and no message. */
    public static void decoding(int constant) {
        decoded |= on && constant == MISSING_CONSTANT;
    }

    static synchronized void openedArchive(String path) {
        if (on) {
            ARCHIVES.add(new File(path).getAbsolutePath());
        }
    }

    static boolean isOn() {
        return on;
    }

    static void opened(Object file, String path) {
        if (!on) {
            return;
        }
        String dotted =
                path.substring(0, path.lastIndexOf('.'))
                        .replace(File.separatorChar, '.')
                        .replace('/', '.');
        int from = 0;
        do {
            if (Effects.mayHoldMutant(dotted.substring(from))) {
                count(file, dotted.substring(from));
                return;
            }
            from = dotted.indexOf('.', from) + 1;
        } while (from > 0);
    }

    static void loaded(String internalName) {
        if (on) {
            synchronized (ClassReads.class) {
                String name = internalName.replace('/', '.');
                Integer reads = OPENED.remove(name);
                if (reads != null && reads > 1) {
                    OPENED.put(name, reads - 1);
                }
            }
        }
    }

    private static synchronized void count(Object file, String name) {
        if (file != last) {
            OPENED.put(name, OPENED.getOrDefault(name, 0) + 1);
        }
        last = file;
    }
}
