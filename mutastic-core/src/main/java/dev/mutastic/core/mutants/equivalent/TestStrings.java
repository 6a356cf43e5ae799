package dev.mutastic.core.mutants.equivalent;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/** The string constants of a module's tests. They are read when first asked for, as few runs do. */
public final class TestStrings implements Predicate<String> {
    private static final int STRING_TAG = 8;

    private final List<Path> roots;
    private @Nullable Set<String> strings;
    private boolean unreadable;

    /**
     * @param roots folders and jars; some may not exist
     */
    public TestStrings(List<Path> roots) {
        this.roots = roots;
    }

    /** True also if there is no telling. */
    @Override
    public boolean test(String text) {
        if (strings == null) {
            strings = new HashSet<>();
            for (Path root : roots) {
                read(root, strings);
            }
        }
        return unreadable || strings.contains(text);
    }

    private void read(Path root, Set<String> found) {
        try {
            if (Files.isRegularFile(root)) {
                try (FileSystem jar = FileSystems.newFileSystem(root)) {
                    readFolder(jar.getPath("/"), found);
                }
            } else if (Files.isDirectory(root)) {
                readFolder(root, found);
            }
        } catch (IOException | UncheckedIOException e) {
            unreadable = true;
        }
    }

    private static void readFolder(Path folder, Set<String> found) throws IOException {
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.toList()) {
                if (file.toString().endsWith(".class") && Files.isRegularFile(file)) {
                    readClass(Files.readAllBytes(file), found);
                }
            }
        }
    }

    private static void readClass(byte[] bytes, Set<String> found) {
        try {
            ClassReader reader = new ClassReader(bytes);
            char[] buffer = new char[reader.getMaxStringLength()];
            for (int item = 1; item < reader.getItemCount(); item++) {
                int offset = reader.getItem(item);
                if (offset > 0 && reader.readByte(offset - 1) == STRING_TAG) {
                    found.add(reader.readUTF8(offset, buffer));
                }
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException notAClass) {
            // Test resources may be class files too, of any age and in any state.
        }
    }
}
