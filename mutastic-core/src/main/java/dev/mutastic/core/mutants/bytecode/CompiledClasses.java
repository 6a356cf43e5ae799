package dev.mutastic.core.mutants.bytecode;

import dev.mutastic.events.model.BuildProblem;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads folders of class files. */
public final class CompiledClasses {
    private static final int MAGIC = 0xCAFEBABE;
    private static final int JAVA_TO_CLASS_VERSION = 44;
    private static final int NEWEST_JAVA = 25;

    private CompiledClasses() {}

    /**
     * The classes of one module, by name. A folder need not exist. Of two classes with one name,
     * the first counts, as on a class path.
     */
    public static List<CompiledClass> read(List<Path> folders) {
        Map<String, CompiledClass> module = new HashMap<>();
        folders.stream().filter(Files::isDirectory).forEach(folder -> read(folder, module));
        return module.values().stream().sorted(Comparator.comparing(CompiledClass::name)).toList();
    }

    private static void read(Path folder, Map<String, CompiledClass> module) {
        Path metadata = folder.resolve("META-INF");
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.toList()) {
                if (holdsCode(file) && !file.startsWith(metadata)) {
                    CompiledClass type = parse(file, Files.readAllBytes(file), module);
                    // Anywhere else it is a resource, which no class loader would find.
                    if (isWhereItsNameSays(folder.relativize(file), type)) {
                        module.putIfAbsent(type.node().name, type);
                    }
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BuildProblem(
                    e,
                    """
                    Cannot read the classes in %s: %s
                    Check that the folder is readable, then run: {RECOMPILE}""",
                    folder,
                    e);
        }
    }

    static boolean isWhereItsNameSays(Path relative, CompiledClass type) {
        // File systems differ in how they spell other letters than ASCII, so depth must do.
        return relative.getNameCount() == type.node().name.split("/").length;
    }

    static boolean holdsCode(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.endsWith(".class")
                && !name.equals("module-info.class")
                && !name.equals("package-info.class")
                && Files.isRegularFile(file);
    }

    private static CompiledClass parse(Path file, byte[] bytes, Map<String, CompiledClass> module) {
        ByteBuffer header = ByteBuffer.wrap(bytes);
        if (bytes.length < 8 || header.getInt(0) != MAGIC) {
            throw corrupt(file, new IllegalArgumentException("no class file header"));
        }
        try {
            return new CompiledClass(file, bytes, module);
        } catch (RuntimeException e) {
            int java = header.getChar(6) - JAVA_TO_CLASS_VERSION;
            throw java > NEWEST_JAVA ? tooNew(file, java, e) : corrupt(file, e);
        }
    }

    private static SetupException tooNew(Path file, int java, Exception cause) {
        return new BuildProblem(
                cause,
                """
                Cannot read %s: it was compiled for Java %d, which is too new for this Mutastic.
                Upgrade Mutastic, or set {RELEASE_SETTING} to %d or lower,
                then run: {RECOMPILE}""",
                file,
                java,
                NEWEST_JAVA);
    }

    static SetupException corrupt(Path file, Exception cause) {
        return new BuildProblem(
                cause,
                """
                Cannot read %s: it is not a valid class file.
                A build may have been stopped while writing it. Run: {RECOMPILE}""",
                file);
    }
}
