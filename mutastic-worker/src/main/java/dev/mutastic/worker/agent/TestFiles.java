package dev.mutastic.worker.agent;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Tells the files that are inputs of the tests from those that are not. Paths are absolute. */
public final class TestFiles {
    private static final String UP = File.separator + "..";

    private final List<String> projectRoots = new ArrayList<>();

    private final Set<String> classFolders = new HashSet<>();
    private final Set<String> jars = new HashSet<>();

    /** The cache knows the JDK and the class path by other means. */
    private final List<String> knownFolders = new ArrayList<>();

    private final Set<String> written = ConcurrentHashMap.newKeySet();
    private final String temporary = real(System.getProperty("java.io.tmpdir"));
    private final String working = real("");

    public TestFiles(Collection<String> roots, Collection<String> classPath) {

        for (String root : roots) {
            if (new File(root).isDirectory()) {
                projectRoots.addAll(Arrays.asList(root, real(root)));
            }
        }
        for (String entry : classPath) {
            if (!entry.isEmpty()) {
                (new File(entry).isFile() ? jars : classFolders)
                        .addAll(Arrays.asList(absolute(entry), real(entry)));
            }
        }
        knownFolders.addAll(classFolders);
        // Java 8 has its tools above its home.
        File home = new File(System.getProperty("java.home"));
        knownFolders.add(home.getName().equals("jre") ? home.getParent() : home.getPath());
        knownFolders.addAll(Arrays.asList("/dev", "/proc", "/sys"));
    }

    /** Whether it lies among the project's compiled classes and resources. */
    boolean isCompiled(String path) {
        return isUnder(path, projectRoots);
    }

    boolean isKnown(String path) {
        return isJar(path) || isUnder(path, knownFolders);
    }

    /** Whether it is a jar on the class path. */
    boolean isJar(String path) {
        return jars.contains(path);
    }

    /** The file's names on the class path, where one folder may lie in another. */
    List<String> resourceNames(String path) {
        List<String> names = new ArrayList<>();
        for (String folder : classFolders) {
            if (path.length() > folder.length() && isUnder(path, folder)) {
                names.add(path.substring(folder.length() + 1).replace(File.separatorChar, '/'));
            }
        }
        return names;
    }

    /** From now on the file, or all in the folder, is the tests' own work. */
    void write(String path) {
        written.add(path);
    }

    /** Temporary files last as long as the JVM may use them. */
    void forgetWrites() {
        for (String path : written) {
            if (!isTemporary(path)) {
                written.remove(path);
            }
        }
    }

    boolean isWritten(String path) {
        for (String at = path; at != null; at = new File(at).getParent()) {
            if (written.contains(at)) {
                return true;
            }
        }
        return false;
    }

    /**
     * What a question about a file that the tests then wrote comes to. A temporary file is no
     * input. Of any other, the next run may find what this one left, and read it.
     */
    @Nullable InputKind inHindsight(InputKind kind, String name) {
        if ((kind != InputKind.PRESENCE && kind != InputKind.SIZE) || !isWritten(absolute(name))) {
            return kind;
        }
        return isTemporary(absolute(name)) ? null : InputKind.CONTENTS;
    }

    /** Links are followed only where {@code ..} depends on them. */
    static String absolute(String name) {
        File file = new File(name).getAbsoluteFile();
        String path = file.getPath();
        try {
            if (path.contains(UP)) {
                return real(path);
            }
            return path.contains(File.separator + ".")
                    ? file.toPath().normalize().toString()
                    : path;
        } catch (InvalidPathException noFile) {
            return path;
        }
    }

    static String real(String path) {
        try {
            return new File(path).getCanonicalPath();
        } catch (IOException noFile) {
            return path;
        }
    }

    /** A checkout in the temporary folder is not temporary, and nor is what lies beside it. */
    private boolean isTemporary(String path) {
        String real = real(path);
        if (!isUnder(real, temporary)) {
            return false;
        }
        int end = real.indexOf(File.separatorChar, temporary.length() + 1);
        return !isUnder(working, end < 0 ? real : real.substring(0, end));
    }

    private static boolean isUnder(String path, List<String> folders) {
        for (String folder : folders) {
            if (isUnder(path, folder)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isUnder(String path, String folder) {
        return path.startsWith(folder)
                && (path.length() == folder.length()
                        || path.charAt(folder.length()) == File.separatorChar);
    }
}
