package dev.mutastic.worker.agent;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.lang.instrument.ClassFileTransformer;
import java.nio.file.Path;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives whoever opens or loads certain class files other contents, which the engine has put in a
 * folder of its own. The user's files stay as they are, and so do their paths.
 */
public class ClassStandIns {
    /** The engine's {@code StandInFolder} writes this file. */
    public static final String INDEX = "index";

    /** Where a JVM starts a process. In a test's child JVM, its stand-in has the hooks. */
    public static final String PROCESS = "java/lang/ProcessImpl";

    private static final String CLASS = ".class";
    private static final boolean JAVA_8 =
            "1.8".equals(System.getProperty("java.specification.version"));
    private static volatile boolean child;
    private static volatile boolean toPrograms;

    /** By the file's name without its folder. */
    private static volatile Map<String, List<StandIn>> byName = Collections.emptyMap();

    private ClassStandIns() {}

    private static final class StandIn {
        final String original;
        final String toRead;

        /** A class that arrives with other bytes is left so, and goes to {@link CopyReports}. */
        final int hashOfReplaced;

        final String toLoad;

        StandIn(DataInputStream index) throws IOException {
            original = index.readUTF();
            toRead = index.readUTF();
            hashOfReplaced = index.readInt();
            toLoad = index.readUTF();
        }
    }

    /** {@code inChild} is true in a JVM that a test has started. */
    public static void use(String folder, boolean inChild) throws IOException {
        Map<String, List<StandIn>> found = new HashMap<>();
        try (DataInputStream index =
                new DataInputStream(
                        new BufferedInputStream(new FileInputStream(new File(folder, INDEX))))) {
            ChildJvms.give(Arrays.asList(index.readUTF(), index.readUTF()), index.readBoolean());
            child = inChild;
            toPrograms = index.readBoolean();
            Reached.start(index.readInt(), new File(folder, Reached.LOG), inChild);
            for (int left = index.readInt(); left > 0; left--) {
                StandIn standIn = new StandIn(index);
                String name = new File(standIn.original).getName();
                found.putIfAbsent(name, new ArrayList<>());
                found.get(name).add(standIn);
            }
        }
        byName = found;
    }

    /** From now on, each file is itself again. */
    public static void stop() {
        byName = Collections.emptyMap();
        ChildJvms.give(Collections.emptyList(), false);
    }

    /** The file to open in place of this one. */
    public static String readingName(String file) {
        return file != null && noteReading(file, file) ? name(file) : file;
    }

    public static Path readingPath(Path file) {
        if ((ClassReads.isOn() || !byName.isEmpty()) && file != null) {
            noteReading(file, file.toString());
        }
        return path(file);
    }

    /** Later JDKs open an archive as they do any file. */
    public static File readingZip(File file) {
        return JAVA_8 && file != null && noteReading(file, file.getPath()) ? file(file) : file;
    }

    /** The file to name to another program in place of this one. */
    static String forProgram(String file) {
        String other = readingName(file);
        if (!toPrograms || other.equals(file)) {
            return file;
        }
        CopyReports.using(file);
        // There is no telling what the program makes of it.
        ClassReads.decoding(ClassReads.MISSING_CONSTANT);
        return other;
    }

    /** Answers whether such a file may have a stand-in. */
    private static boolean noteReading(Object file, String path) {
        if (path.endsWith(CLASS)) {
            ClassReads.opened(file, path);
            return true;
        }
        boolean archive = path.endsWith(".jar") || path.endsWith(".war");
        if (archive && !System.getProperty("java.class.path", "").contains(path)) {
            ClassReads.openedArchive(path);
            CopyReports.using(path);
        }
        return archive;
    }

    /** The same for a write, or a question about the file's size. */
    public static String name(String file) {
        if (byName.isEmpty() || file == null) {
            return file;
        }
        for (StandIn standIn : named(new File(file).getName())) {
            if (standIn.original.equals(TestFiles.real(file))) {
                return standIn.toRead;
            }
        }
        return file;
    }

    public static Path path(Path file) {
        if (byName.isEmpty() || file == null) {
            return file;
        }
        String other = name(file.toString());
        return other.equals(file.toString()) ? file : file.getFileSystem().getPath(other);
    }

    public static File file(File file) {
        if (byName.isEmpty()) {
            return file;
        }
        String other = name(file.getPath());
        return other.equals(file.getPath()) ? file : new File(other);
    }

    /** For classes that come from a jar, and for JVMs whose file calls have no hooks. */
    static ClassFileTransformer onLoading() {
        // A transformer cannot load the classes that it needs itself.
        ClassReads.isOn();
        return new ClassFileTransformer() {
            @Override
            public byte @Nullable [] transform(
                    @Nullable ClassLoader loader,
                    @Nullable String internalName,
                    @Nullable Class<?> redefined,
                    @Nullable ProtectionDomain domain,
                    byte[] bytes) {
                if (internalName == null
                        || (loader == null && !(child && internalName.equals(PROCESS)))) {
                    return null;
                }
                ClassReads.loaded(internalName);
                String name =
                        internalName.substring(internalName.lastIndexOf('/') + 1).concat(CLASS);
                byte[] other = toLoad(name, bytes);
                if (other == null
                        && redefined == null
                        && (loader == null || byName.containsKey(name))) {
                    report(domain, bytes);
                }
                return other;
            }
        };
    }

    /** A loader of the test's own JVM that changes a class file has been given the stand-in. */
    private static void report(@Nullable ProtectionDomain domain, byte[] bytes) {
        CodeSource code = domain == null ? null : domain.getCodeSource();
        String source =
                code == null || code.getLocation() == null ? "" : code.getLocation().toString();
        if (child || source.contains(".jar") || source.contains(".war")) {
            CopyReports.loading(source, bytes);
        }
    }

    private static byte @Nullable [] toLoad(String name, byte[] bytes) {
        for (StandIn standIn : named(name)) {
            if (standIn.hashOfReplaced == Arrays.hashCode(bytes)) {
                try (RandomAccessFile file = new RandomAccessFile(standIn.toLoad, "r")) {
                    byte[] contents = new byte[(int) file.length()];
                    file.readFully(contents);
                    return contents;
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        return null;
    }

    private static List<StandIn> named(String name) {
        return byName.getOrDefault(name, Collections.emptyList());
    }
}
