package dev.mutastic.worker.agent;

import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collection;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;

/** Hears from the JDK what tests ask about files, also about those that are not there. */
public class FileReads {
    private static final ThreadLocal<Boolean> BUSY = new ThreadLocal<>();

    private FileReads() {}

    public static void presence(@Nullable Object file) {
        FileUses.asking(file);
        ask(InputKind.PRESENCE, file);
    }

    public static void size(@Nullable Object file) {
        ask(InputKind.SIZE, file);
    }

    public static void modified(@Nullable Object file) {
        ask(InputKind.MODIFIED, file);
    }

    public static void contents(@Nullable Object file) {
        ask(InputKind.CONTENTS, file);
    }

    public static void listing(@Nullable Object file) {
        FileUses.asking(file);
        ask(InputKind.LISTING, file);
    }

    /** An entry of an archive was found, or is opened. */
    public static void entry(@Nullable Object entry) {
        if (entry != null && InputLog.files() != null) {
            String name = ((ZipEntry) entry).getName();
            if (!name.endsWith(".class")) {
                InputLog.noteResource(name, new Caller());
            }
        }
    }

    /** {@code mode} is a set of open options, or the mode of a random access file. */
    public static void opening(@Nullable Object file, @Nullable Object mode) {
        if (mode instanceof Collection) {
            Collection<?> options = (Collection<?>) mode;
            boolean appends = options.contains(StandardOpenOption.APPEND);
            boolean writes = appends || options.contains(StandardOpenOption.WRITE);
            if (writes && options.contains(StandardOpenOption.TRUNCATE_EXISTING)) {
                replacing(file);
            } else if (writes) {
                making(file);
            }
            if (!writes || options.contains(StandardOpenOption.READ)) {
                contents(file);
            }
        } else {
            if (!"r".equals(mode)) {
                making(file);
            }
            contents(file);
        }
    }

    public static void output(@Nullable Object file, @Nullable Object options) {
        Collection<?> given = Arrays.asList(options == null ? new Object[0] : (Object[]) options);
        write(file, given.isEmpty() || given.contains(StandardOpenOption.TRUNCATE_EXISTING));
    }

    public static void streaming(@Nullable Object file, boolean append) {
        write(file, !append);
    }

    /** The file is made unless it is there. */
    public static void making(@Nullable Object file) {
        write(file, false);
    }

    /** Whatever the file held is gone. */
    public static void replacing(@Nullable Object file) {
        write(file, true);
    }

    private static void write(@Nullable Object file, boolean replaces) {
        TestFiles files = InputLog.files();
        String name = files == null ? null : nameOf(file);
        if (files == null || name == null || BUSY.get() != null) {
            return;
        }
        BUSY.set(true);
        try {
            File target = new File(name);
            if (!target.exists() || (replaces && target.isFile())) {
                files.write(TestFiles.absolute(name));
                files.write(TestFiles.real(name));
            }
        } finally {
            BUSY.remove();
        }
    }

    private static void ask(InputKind kind, @Nullable Object file) {
        if (kind != InputKind.CONTENTS) {
            UnseenWriters.asking(file);
        }
        TestFiles files = InputLog.files();
        String name = files == null ? null : nameOf(file);
        if (files == null || name == null || !InputLog.isNew(kind, name)) {
            return;
        }
        String path = TestFiles.absolute(name);
        // The cache knows what the code means, but not the bytes of classes or their list.
        boolean compiled =
                files.isCompiled(path)
                        && (kind == InputKind.LISTING
                                || (kind == InputKind.CONTENTS && path.endsWith(".class")));
        boolean known = files.isKnown(path) && !compiled;
        boolean mayBeResource =
                kind != InputKind.PRESENCE && kind != InputKind.LISTING && !path.endsWith(".class");
        if ((known && !mayBeResource) || BUSY.get() != null) {
            return;
        }
        BUSY.set(true);
        try {
            if (known) {
                noteResource(kind, path, files);
            } else {
                note(kind, name, compiled, files);
            }
        } finally {
            BUSY.remove();
        }
    }

    private static void noteResource(InputKind kind, String path, TestFiles files) {
        for (String name : files.resourceNames(path)) {
            InputLog.noteResource(name, new Caller());
        }
        if (kind == InputKind.CONTENTS && files.isJar(path)) {
            Caller caller = new Caller();
            // Of any other reader there is no telling which entries it takes.
            if (!caller.isThrough("java.util.zip.ZipFile")) {
                InputLog.noteResource(TestFiles.real(path), caller);
            }
        }
    }

    private static void note(InputKind kind, String name, boolean compiled, TestFiles files) {
        String input = name;
        if (files.isWritten(TestFiles.absolute(name))) {
            // A link that a test made may lead to a file that it did not.
            input = TestFiles.real(name);
            if (files.isWritten(input)) {
                InputLog.markSeen(kind, name);
                return;
            }
        }
        Caller caller = new Caller();
        if (caller.isWorker()
                || caller.isThrough("sun.tools.attach.")
                || (compiled && caller.isThrough("loadClass", "findClass"))) {
            return;
        }
        // The JDK reads all attributes to learn a file's type or size, or to tell files apart.
        boolean incidental =
                kind == InputKind.MODIFIED
                        && caller.isDirectly("java.nio.", "java.util.zip.", "sun.", "jdk.");
        InputKind asked = incidental ? InputKind.SIZE : kind;
        if (InputLog.isNew(asked, name)) {
            InputLog.markSeen(asked, name);
            InputLog.add(asked, input, caller, !compiled);
        }
    }

    /** Null for a file that is not on the default file system. */
    private static @Nullable String nameOf(@Nullable Object file) {
        if (file instanceof Path) {
            boolean plain = ((Path) file).getFileSystem() == FileSystems.getDefault();
            return plain ? file.toString() : null;
        }
        return file instanceof File ? ((File) file).getPath() : (String) file;
    }
}
