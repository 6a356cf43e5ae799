package dev.mutastic.core.mutants.bytecode;

import dev.mutastic.events.model.BuildProblem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The Kotlin or woven classes that were compiled against a module, and so may hold copies of its
 * inline functions or its advice: its tests, and the classes and tests of the modules that lend it
 * theirs.
 *
 * @param changeable those that a worker can be given another form of
 * @param fixed those in a jar, and those whose name another class has too
 */
public record Callers(List<CompiledClass> changeable, List<CompiledClass> fixed) {
    public static final Callers NONE = new Callers(List.of(), List.of());

    /**
     * @param roots folders and jars, without the module's own classes; some may not exist
     */
    public static Callers read(List<Path> roots, List<CompiledClass> module) {
        Map<String, CompiledClass> known = new HashMap<>();
        module.forEach(type -> known.put(type.node().name, type));
        List<CompiledClass> all = new ArrayList<>();
        Set<String> outOfReach = new HashSet<>();
        for (Path root : roots) {
            for (CompiledClass type : read(root, known)) {
                all.add(type);
                if (known.putIfAbsent(type.node().name, type) != null || !Files.isDirectory(root)) {
                    outOfReach.add(type.name());
                }
            }
        }
        all.removeIf(
                type ->
                        !type.isKotlin()
                                && type.node().methods.stream()
                                        .noneMatch(Weaving::isInlinedAdvice));
        return new Callers(
                all.stream().filter(type -> !outOfReach.contains(type.name())).toList(),
                all.stream().filter(type -> outOfReach.contains(type.name())).toList());
    }

    private static List<CompiledClass> read(Path root, Map<String, CompiledClass> known) {
        try {
            if (!Files.isRegularFile(root)) {
                return Files.isDirectory(root) ? under(root, known) : List.of();
            }
            try (FileSystem jar = FileSystems.newFileSystem(root)) {
                return under(jar.getPath("/"), known);
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BuildProblem(
                    e,
                    "Cannot read the classes in %s: %s\nRun {RECOMPILE_TESTS} and try again.",
                    root,
                    String.valueOf(e.getMessage()));
        }
    }

    private static List<CompiledClass> under(Path folder, Map<String, CompiledClass> known)
            throws IOException {
        List<CompiledClass> classes = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.filter(CompiledClasses::holdsCode).sorted().toList()) {
                try {
                    CompiledClass type = new CompiledClass(file, Files.readAllBytes(file), known);
                    if (CompiledClasses.isWhereItsNameSays(folder.relativize(file), type)) {
                        classes.add(type);
                    }
                } catch (RuntimeException notAClass) {
                    // Test resources may be class files too, of any age and in any state.
                }
            }
        }
        return classes;
    }
}
