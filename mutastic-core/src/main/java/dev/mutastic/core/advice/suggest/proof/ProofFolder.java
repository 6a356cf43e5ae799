package dev.mutastic.core.advice.suggest.proof;

import dev.mutastic.core.incremental.impact.RootFiles;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.ShutdownHook;
import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.project.TestSetup;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;

/** A temporary folder with a copy of the module's compiled tests, which new classes overwrite. */
final class ProofFolder implements AutoCloseable {
    private final TestSetup setup;
    private final Path folder;
    private final Map<Path, Path> copies = new LinkedHashMap<>();
    private final ShutdownHook shutdownHook;

    ProofFolder(ModuleLayout layout, TestSetup setup) throws IOException {
        this.setup = setup;
        folder = Files.createTempDirectory("mutastic-proof").toRealPath();
        shutdownHook = new ShutdownHook(this::delete);
        for (Path root : setup.projectRoots()) {
            if (layout.testClasses().contains(root)) {
                copies.put(root, folder.resolve("copy" + copies.size()).resolve("test-classes"));
            }
        }
    }

    Path folder() {
        return folder;
    }

    /** Puts each new class where its top-level class is, and any other in the first folder. */
    void install(Path compiled) throws IOException {
        for (Map.Entry<String, Path> file : RootFiles.in(compiled).entrySet()) {
            String top = file.getKey().replaceFirst("(?<=[^/])\\$[^/]*$", ".class");
            Optional<Path> home =
                    Stream.concat(
                                    copies.values().stream()
                                            .filter(copy -> Files.exists(copy.resolve(top))),
                                    copies.values().stream())
                            .findFirst();
            if (home.isPresent()) {
                copy(file.getValue(), home.get().resolve(file.getKey()));
            }
        }
    }

    /** Makes the copy, and gives the same tests running from it. */
    TestSetup copyTests() throws IOException {
        for (Map.Entry<Path, Path> each : copies.entrySet()) {
            Path original = each.getKey();
            Files.createDirectories(each.getValue());
            if (Files.isDirectory(original)) {
                try (Stream<Path> files = Files.walk(original, FileVisitOption.FOLLOW_LINKS)) {
                    for (Path file : files.toList()) {
                        copy(file, each.getValue().resolve(original.relativize(file)));
                    }
                }
            }
        }
        return new TestSetup(
                setup.name(),
                setup.java(),
                setup.jvmArguments().stream()
                        .map(text -> TestFork.withCopies(text, copies))
                        .toList(),
                moved(setup.classPath()),
                setup.modular(),
                setup.environment(),
                setup.systemProperties(),
                setup.workingDirectory(),
                setup.enableAssertions(),
                moved(setup.projectRoots()),
                setup.testClasses(),
                setup.methodPatterns(),
                setup.providerProperties(),
                setup.runOrder(),
                setup.reuseForks(),
                setup.rules());
    }

    @Override
    public void close() {
        shutdownHook.close();
    }

    /** With the copy in the place of the compiled tests. */
    List<Path> moved(List<Path> paths) {
        return paths.stream().map(path -> copies.getOrDefault(path, path)).toList();
    }

    private static void copy(Path from, Path to) throws IOException {
        if (Files.isDirectory(from)) {
            Files.createDirectories(to);
        } else if (Files.isRegularFile(from)) {
            Files.createDirectories(to.resolveSibling(""));
            Files.copy(from, to, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private void delete() {
        try {
            FileUtils.deleteDirectory(folder.toFile());
        } catch (IOException stillInUse) {
            folder.toFile().deleteOnExit();
        }
    }
}
