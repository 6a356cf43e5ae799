package dev.mutastic.session.described;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where a test task's JVM finds its classes. The jar of a source set gives way to its folders,
 * since those are where the mutants are put.
 */
final class TestPaths {
    private static final String DESCRIPTOR = "module-info.class";
    private static final Pattern ANY_DESCRIPTOR =
            Pattern.compile("(META-INF/versions/\\d+/)?module-info\\.class");
    private static final Pattern NOT_FOR_CODE =
            Pattern.compile("META-INF/(MANIFEST\\.MF|(LICENSE|NOTICE)[^/]*)");

    private final Set<Path> classPath = new LinkedHashSet<>();
    private final Set<Path> modulePath = new LinkedHashSet<>();
    private final List<String> patches = new ArrayList<>();
    private final Set<Path> roots = new LinkedHashSet<>();
    private final LoadableFiles files;
    private final boolean modular;

    /**
     * @param own the task's class path
     * @param added what our runner needs
     */
    TestPaths(
            DescribedTests task,
            List<Path> own,
            List<Path> added,
            List<SourceSetOutput> outputs,
            LoadableFiles files) {
        this.files = files;
        modular =
                task.inferModulePath()
                        && task.testClassFolders().stream().anyMatch(TestPaths::hasDescriptor);
        task.testClassFolders().stream().filter(Files::isDirectory).forEach(roots::add);
        for (Path entry : own) {
            Optional<SourceSetOutput> packed =
                    outputs.stream().filter(output -> entry.equals(output.jar())).findFirst();
            if (packed.isPresent()) {
                addFolders(
                        entry, packed.get().folders().stream().filter(Files::isDirectory).toList());
            } else if (Files.exists(entry) || "*".equals(String.valueOf(entry.getFileName()))) {
                add(entry);
                if (outputs.stream().anyMatch(output -> output.folders().contains(entry))) {
                    roots.add(entry);
                }
            }
        }
        // The Platform's modules let only each other in, so the launcher goes where they are.
        boolean platformIsNamed =
                modulePath.stream()
                        .anyMatch(
                                jar ->
                                        String.valueOf(jar.getFileName())
                                                .startsWith("junit-platform-commons"));
        added.forEach(platformIsNamed ? this::add : classPath::add);
        addRootsNamedIn(task.jvmArguments(), outputs);
    }

    List<Path> classPath() {
        return List.copyOf(classPath);
    }

    /** The project's folders among all these, those of the tests first. */
    List<Path> roots() {
        return List.copyOf(roots);
    }

    List<String> moduleOptions() {
        if (modulePath.isEmpty()) {
            return List.of();
        }
        return Stream.concat(
                        Stream.of(
                                "--module-path=" + joined(modulePath.stream()),
                                "--add-modules=ALL-MODULE-PATH"),
                        patches.stream())
                .toList();
    }

    private void add(Path entry) {
        (moduleIn(entry).isPresent() ? modulePath : classPath).add(entry);
    }

    private void addFolders(Path jar, List<Path> folders) {
        roots.addAll(folders);
        Path home = folders.stream().filter(TestPaths::hasDescriptor).findFirst().orElse(jar);
        Optional<String> module = moduleIn(home);
        if (module.isEmpty()) {
            classPath.addAll(folders);
            if (holdsMore(jar, folders)) {
                classPath.add(jar);
            }
            return;
        }
        modulePath.add(home);
        roots.add(home);
        String others = joined(folders.stream().filter(folder -> !folder.equals(home)));
        if (!others.isEmpty()) {
            patches.add("--patch-module=" + module.get() + "=" + others);
        }
    }

    /** A build may make the module path by hand. */
    private void addRootsNamedIn(List<String> arguments, List<SourceSetOutput> outputs) {
        Set<String> named =
                arguments.stream()
                        .filter(argument -> !argument.startsWith("-D"))
                        .flatMap(
                                argument ->
                                        Stream.of(argument.split("[=" + File.pathSeparator + "]")))
                        .collect(Collectors.toSet());
        outputs.stream()
                .flatMap(
                        output ->
                                Stream.concat(
                                        output.folders().stream(), Stream.ofNullable(output.jar())))
                .filter(entry -> named.contains(entry.toString()) && Files.exists(entry))
                .forEach(roots::add);
    }

    /** The task that packs a jar may add files from anywhere. */
    private boolean holdsMore(Path jar, List<Path> folders) {
        return files.namesIn(jar)
                .filter(NOT_FOR_CODE.asMatchPredicate().negate())
                .anyMatch(
                        name ->
                                folders.stream()
                                        .noneMatch(
                                                folder ->
                                                        new File(folder.toFile(), name).exists()));
    }

    /** Its name, if it goes on the module path. A jar that declares no name never does. */
    private Optional<String> moduleIn(Path entry) {
        if (!modular) {
            return Optional.empty();
        }
        Stream<String> descriptors =
                Files.isDirectory(entry)
                        ? Stream.of(DESCRIPTOR)
                        : files.namesIn(entry).filter(ANY_DESCRIPTOR.asMatchPredicate());
        Optional<Manifest> manifest =
                Files.isDirectory(entry)
                        ? Optional.empty()
                        : files.in(entry, JarFile.MANIFEST_NAME).flatMap(TestPaths::manifest);
        boolean multiRelease =
                attribute(manifest, "Multi-Release").filter(Boolean::parseBoolean).isPresent();
        return descriptors
                .filter(name -> multiRelease || name.equals(DESCRIPTOR))
                .flatMap(name -> files.in(entry, name).flatMap(LoadableFiles::parse).stream())
                .map(node -> node.module.name)
                .findFirst()
                .or(() -> attribute(manifest, "Automatic-Module-Name"));
    }

    private static Optional<String> attribute(Optional<Manifest> manifest, String name) {
        return manifest.map(found -> found.getMainAttributes().getValue(name));
    }

    private static Optional<Manifest> manifest(byte[] bytes) {
        try {
            return Optional.of(new Manifest(new ByteArrayInputStream(bytes)));
        } catch (IOException malformed) {
            return Optional.empty();
        }
    }

    private static boolean hasDescriptor(Path folder) {
        return Files.exists(folder.resolve(DESCRIPTOR));
    }

    private static String joined(Stream<Path> paths) {
        return paths.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
