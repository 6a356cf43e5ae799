package dev.mutastic.core.engine.workers;

import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.BuildProblem;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/** Reads the classes that workers load besides the main ones, such as the tests. */
public final class ProjectClasses {
    private ProjectClasses() {}

    /** The classes in the suites' project folders, by binary name. */
    public static Map<String, byte[]> of(List<TestSetup> setups, List<Path> except) {
        Map<String, byte[]> classes = new HashMap<>();
        for (Path root :
                setups.stream()
                        .flatMap(setup -> setup.projectRoots().stream())
                        .distinct()
                        .toList()) {
            if (Files.isDirectory(root) && !except.contains(root)) {
                read(root, classes);
            }
        }
        return classes;
    }

    private static void read(Path root, Map<String, byte[]> into) {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
                byte[] bytes = Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0];
                String name =
                        root.relativize(file)
                                .toString()
                                .replace(File.separatorChar, '/')
                                .replaceAll("\\.class$", "");
                if (isClassNamed(name, bytes) && !name.equals("module-info")) {
                    into.putIfAbsent(name.replace('/', '.'), bytes);
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BuildProblem(
                    e,
                    "Cannot read the classes in %s: %s\nRun {RECOMPILE_TESTS} and try again.",
                    root,
                    String.valueOf(e.getMessage()));
        }
    }

    /** Test resources may be class files too, of any age and in any state. */
    private static boolean isClassNamed(String name, byte[] bytes) {
        try {
            return new ClassReader(bytes).getClassName().equals(name);
        } catch (RuntimeException notAClass) {
            return false;
        }
    }
}
