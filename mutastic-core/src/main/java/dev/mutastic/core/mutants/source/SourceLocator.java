package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Nesting;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.model.SourceFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** Finds the file that a class was compiled from. */
public final class SourceLocator {
    private final ModuleLayout layout;
    private final String kotlinFolder;
    private final List<Path> roots = new ArrayList<>();
    private final Map<CompiledClass, Path> located = new IdentityHashMap<>();
    private @Nullable Map<String, List<Path>> filesByName;

    /** Finds the sources of main classes. */
    public SourceLocator(ModuleLayout layout) {
        this(layout, layout.sourceRoots(), "src/main/kotlin");
    }

    /** Finds the sources of test classes. */
    public static SourceLocator ofTests(ModuleLayout layout) {
        return new SourceLocator(layout, layout.testSourceRoots(), "src/test/kotlin");
    }

    private SourceLocator(ModuleLayout layout, List<Path> declared, String kotlinFolder) {
        this.layout = layout;
        this.kotlinFolder = kotlinFolder;
        declared.forEach(root -> roots.add(layout.baseDirectory().resolve(root)));
        // Kotlin's Maven plugin compiles this folder without registering it as a source root.
        if (!roots.contains(kotlinRoot())) {
            roots.add(kotlinRoot());
        }
    }

    /** The class's source file or, if there is none, the path that it would have. */
    Path locate(CompiledClass compiled) {
        return located.computeIfAbsent(compiled, key -> search(key.node()));
    }

    /** The file as reports name it. */
    public String relativeName(Path file) {
        Path base = layout.baseDirectory().toAbsolutePath().normalize();
        Path target = file.toAbsolutePath().normalize();
        boolean sameDrive = Objects.equals(base.getRoot(), target.getRoot());
        Path shown = sameDrive ? base.relativize(target) : target;
        return shown.toString().replace(File.separatorChar, '/');
    }

    /** The same for a class of which only the name and the source file's name are known. */
    public Path search(ClassNode node) {
        String folder = node.name.substring(0, node.name.lastIndexOf('/') + 1);
        String name = fileName(node, folder);
        for (Path root : roots) {
            Path candidate = root.resolve(folder + name);
            if (Files.isRegularFile(candidate)) {
                return candidate;
            }
        }
        for (Path candidate : filesByName().getOrDefault(name, List.of())) {
            if (declaredFolder(candidate).equals(folder)) {
                return candidate;
            }
        }
        // The plugins of Scala and Groovy need not register their folders either.
        Path ofLanguage = kotlinRoot().resolveSibling(name.substring(name.lastIndexOf('.') + 1));
        if (name.endsWith(".scala") || name.endsWith(".groovy")) {
            return filesUnder(ofLanguage).stream()
                    .filter(file -> file.endsWith(name) && declaredFolder(file).equals(folder))
                    .findFirst()
                    .orElse(ofLanguage.resolve(folder + name));
        }
        boolean kotlin = name.endsWith(".kt");
        Path javaRoot = roots.size() > 1 ? roots.get(0) : kotlinRoot().resolveSibling("java");
        return (kotlin ? kotlinRoot() : javaRoot).resolve(folder + name);
    }

    private static String fileName(ClassNode node, String folder) {
        if (node.sourceFile != null) {
            // Some compilers record a whole path.
            return node.sourceFile.replaceFirst("^.*[/\\\\]", "");
        }
        Nesting nesting = new Nesting(name -> name.equals(node.name) ? node : null);
        return nesting.topLevel(node.name).substring(folder.length()) + ".java";
    }

    /** The folder that the file's package declaration stands for, wherever the file is. */
    private String declaredFolder(Path file) {
        Matcher declared =
                Pattern.compile("(?m)^\\s*package\\s+([^\\s;/]+)")
                        .matcher(SourceFiles.read(file, layout.sourceEncoding()));
        return declared.find() ? declared.group(1).replace("`", "").replace('.', '/') + "/" : "";
    }

    private Map<String, List<Path>> filesByName() {
        if (filesByName == null) {
            filesByName =
                    roots.stream()
                            .flatMap(root -> filesUnder(root).stream())
                            .collect(Collectors.groupingBy(file -> file.getFileName().toString()));
        }
        return filesByName;
    }

    static List<Path> filesUnder(Path root) {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException | UncheckedIOException absent) {
            return List.of();
        }
    }

    private Path kotlinRoot() {
        return layout.baseDirectory().resolve(kotlinFolder);
    }
}
