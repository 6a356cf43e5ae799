package dev.mutastic.worker.agent;

import java.io.File;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Hears from the JDK before it changes a file, and lets the engine keep a copy first. */
public class FileCalls {
    /** What parts a file's name from the words around it, in a command or a shell's script. */
    private static final String BETWEEN_NAMES = "[\\s;&|<>()'\"`=,]+";

    /** Nobody else knows these names, so nothing in them needs a copy. */
    private static final Set<Path> TEMPORARY = ConcurrentHashMap.newKeySet();

    private static final Set<Path> TEMPORARY_BY_MAIN_CODE = ConcurrentHashMap.newKeySet();

    private FileCalls() {}

    /** What the code under test made must not be there for the next trial to find. */
    public static void removeTemporaryFiles() {
        for (Path path : TEMPORARY_BY_MAIN_CODE) {
            path.toFile().delete();
        }
        TEMPORARY_BY_MAIN_CODE.clear();
    }

    public static void writing(@Nullable Object file) {
        ScriptSandbox.refuse();
        FileUses.writing(file);
        Path path = RealPaths.behindLinks(file);
        if (path != null
                && Effects.armed()
                && isTemporary(path)
                && !exists(path)
                && Effects.inMainCode()) {
            TEMPORARY_BY_MAIN_CODE.add(path);
        }
        change(path);
    }

    /** {@code mode} is a set of open options, or the mode of a random access file. */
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

    public static void reading(@Nullable Object file) {
        ScriptSandbox.reading(file);
        FileUses.reading(file);
    }

    /** Appending keeps what was there, so it counts as reading it. */
    public static void appending(@Nullable Object file, boolean append) {
        if (append) {
            reading(file);
        }
        writing(file);
    }

    /** A folder or link is about to be made. */
    public static void making(@Nullable Object file) {
        ScriptSandbox.refuse();
        Path path = RealPaths.of(file);
        if (path != null && !exists(path)) {
            FileUses.making(path);
            change(path);
        }
    }

    /** What is later written through the new name changes the old file too. */
    public static void linking(@Nullable Object link, @Nullable Object existing) {
        ScriptSandbox.refuse();
        change(RealPaths.of(existing));
        making(link);
    }

    public static void namingTemporary(@Nullable Object file) {
        ScriptSandbox.refuse();
        Path path = RealPaths.of(file);
        if (path != null && !exists(path)) {
            FileUses.making(path);
            if (!isTemporary(path)) {
                Effects.obey(Effects.permits().toMakeTemporary(path.toString()));
                TEMPORARY.add(path);
            }
        }
    }

    public static void deleting(@Nullable Object file) {
        deletingOnExit(file);
        Path path = RealPaths.of(file);
        if (path != null && exists(path)) {
            change(path);
        }
    }

    /** The deletion itself is heard of when it comes. */
    public static void deletingOnExit(@Nullable Object file) {
        ScriptSandbox.refuse();
        FileUses.deleting(file);
    }

    public static void copying(@Nullable Object from, @Nullable Object to) {
        reading(from);
        ScriptSandbox.refuse();
        FileUses.writing(to);
        change(RealPaths.of(to));
    }

    public static void moving(@Nullable Object from, @Nullable Object to) {
        ScriptSandbox.refuse();
        FileUses.deleting(from);
        FileUses.writing(to);
        Path source = RealPaths.of(from);
        Path target = RealPaths.of(to);
        if (source != null && target != null && !(isTemporary(source) && isTemporary(target))) {
            OpenFiles.calling(Arrays.asList(source.toString(), target.toString()));
            Effects.obey(Effects.permits().toMove(source.toString(), target.toString()));
        }
    }

    /** Its times, owner or permissions are about to change. */
    public static void changingAttributes(@Nullable Object file) {
        ScriptSandbox.refuse();
        change(RealPaths.behindLinks(file));
    }

    public static void changingView(Object view) {
        changingAttributes(RealPaths.field(view, "file"));
    }

    public static void deletingIn(Object stream, Object name) {
        deleting(RealPaths.inStream(stream, name));
    }

    public static void openingIn(Object stream, Object name, Object options) {
        opening(RealPaths.inStream(stream, name), options);
    }

    public static void movingIn(Object stream, Object from, Object other, Object to) {
        moving(RealPaths.inStream(stream, from), RealPaths.inStream(other, to));
    }

    public static void mapping(@Nullable Object mode) {
        if (mode != FileChannel.MapMode.READ_ONLY) {
            OpenFiles.mapping();
        }
    }

    /** What a child process does cannot be heard of, but its command may name the files. */
    public static void running(String[] command, @Nullable String folder) {
        Effects.startingProcess();
        if (Reads.attachesToThisJvm(command)) {
            return;
        }
        UnseenWriters.running();

        File base = new File(folder == null ? "" : folder).getAbsoluteFile();
        Set<String> words = new LinkedHashSet<>(Collections.singleton("."));
        for (String argument : Arrays.asList(command).subList(1, command.length)) {
            words.add(argument);
            words.addAll(Arrays.asList(argument.split(BETWEEN_NAMES, -1)));
        }
        List<String> paths = new ArrayList<>();
        for (String word : words) {
            Path path =
                    RealPaths.behindLinks(
                            new File(word).isAbsolute() ? word : new File(base, word));
            if (path != null && !isTemporary(path)) {
                paths.add(path.toString());
            }
        }
        OpenFiles.running(paths);
        Effects.obey(Effects.permits().toRun(String.join(" ", command), paths));
    }

    /** {@code result} is what the call gave, or the object that it was called on. */
    public static void returned(@Nullable Object result) {
        if (OpenFiles.any()) {
            OpenFiles.returned(result);
        }
    }

    private static void change(@Nullable Path path) {
        if (path == null || isTemporary(path)) {
            return;
        }
        List<String> paths = Collections.singletonList(path.toString());
        if (!OpenFiles.calling(paths)) {
            boolean byMainCode = !exists(path) && Effects.inMainCode();
            Effects.obey(Effects.permits().toChange(path.toString(), byMainCode));
            OpenFiles.permitted(paths);
        }
    }

    static boolean isTemporary(@Nullable Path path) {
        return path != null && (TEMPORARY.contains(path) || isTemporary(path.getParent()));
    }

    private static boolean exists(Path path) {
        return Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    }
}
