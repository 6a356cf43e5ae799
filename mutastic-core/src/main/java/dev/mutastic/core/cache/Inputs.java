package dev.mutastic.core.cache;

import dev.mutastic.core.setup.TestSetup;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.objectweb.asm.ClassReader;

/** What tests read from outside the class path. */
final class Inputs {
    private static final int UTF8_CONSTANT = 1;

    private Inputs() {}

    /** Those of the files that are in the project, by their paths in it. */
    static List<String> within(Path root, Stream<String> files) {
        Path real = real(root);
        return files.map(Path::of)
                .filter(file -> file.startsWith(real))
                .map(file -> real.relativize(file).toString().replace(File.separatorChar, '/'))
                .distinct()
                .sorted()
                .toList();
    }

    static long hashOfFiles(Path root, List<String> files) {
        return files.stream().mapToLong(file -> Hashes.ofAll(file, contents(root, file))).sum()
                + files.stream()
                        .filter(file -> ("/" + file).contains("/src/"))
                        .map(file -> file.substring(0, file.lastIndexOf('/')))
                        .distinct()
                        .mapToLong(folder -> hashOfNames(root, folder))
                        .sum();
    }

    /** A test may read every file of a folder of fixtures, and so a new one too. */
    private static long hashOfNames(Path root, String folder) {
        String[] names = new File(root.toFile(), folder).list();
        return names == null
                ? 0
                : Stream.of(names).mapToLong(name -> Hashes.ofAll(folder, name)).sum();
    }

    /** Of the environment variables that the project's classes name, if any class reads one. */
    static long hashOfVariables(List<TestSetup> setups, Stream<byte[]> classes) {
        Set<String> constants = new HashSet<>();
        classes.forEach(bytes -> addConstants(bytes, constants));
        if (!constants.contains("getenv")
                && constants.stream().noneMatch(text -> text.contains("EnvironmentVariable"))) {
            return 0;
        }
        // A shell sets this one to the last command, and it is a common string.
        constants.remove("_");
        return setups.stream()
                .flatMap(setup -> setup.environment().entrySet().stream())
                .filter(variable -> constants.contains(variable.getKey()))
                .mapToLong(Hashes::ofAll)
                .sum();
    }

    private static void addConstants(byte[] bytes, Set<String> into) {
        ClassReader reader = new ClassReader(bytes);
        for (int item = 1; item < reader.getItemCount(); item++) {
            int at = reader.getItem(item);
            if (at > 0 && reader.readByte(at - 1) == UTF8_CONSTANT) {
                into.add(
                        new String(
                                bytes,
                                at + 2,
                                reader.readUnsignedShort(at),
                                StandardCharsets.UTF_8));
            }
        }
    }

    private static String contents(Path root, String name) {
        try {
            Path file = root.resolve(name);
            if (Files.isRegularFile(file)) {
                CRC32 crc = new CRC32();
                try (InputStream input = new CheckedInputStream(Files.newInputStream(file), crc)) {
                    return input.transferTo(OutputStream.nullOutputStream()) + "/" + crc.getValue();
                }
            }
            return Files.exists(file) ? "no plain file" : "missing";
        } catch (IOException | InvalidPathException e) {
            return "unreadable";
        }
    }

    private static Path real(Path root) {
        try {
            return root.toRealPath();
        } catch (IOException missing) {
            return root.toAbsolutePath();
        }
    }
}
