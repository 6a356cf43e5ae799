package dev.mutastic.core.advice.suggest.proof;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.ShutdownHook;
import dev.mutastic.core.project.TestSetup;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;

/** A temporary folder with a copy of the module's compiled tests, which new classes overwrite. */
final class ProofFolder implements AutoCloseable {
    private final Path original;
    private final Path folder;
    private final ShutdownHook shutdownHook;

    ProofFolder(ModuleLayout layout) throws IOException {
        original = layout.testClasses();
        folder = Files.createTempDirectory("mutastic-proof").toRealPath();
        shutdownHook = new ShutdownHook(this::delete);
    }

    Path folder() {
        return folder;
    }

    Path testClasses() {
        return folder.resolve("test-classes");
    }

    /** Makes the copy, and gives the same execution of Surefire running it. */
    TestSetup copyTestsOf(TestSetup setup) throws IOException {
        Files.createDirectories(testClasses());
        if (Files.isDirectory(original)) {
            try (Stream<Path> files = Files.walk(original, FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : files.toList()) {
                    Path copy = testClasses().resolve(original.relativize(file));
                    if (Files.isDirectory(file)) {
                        Files.createDirectories(copy);
                    } else if (Files.isRegularFile(file)) {
                        Files.copy(file, copy);
                    }
                }
            }
        }
        return new TestSetup(
                setup.name(),
                setup.java(),
                setup.jvmArguments().stream()
                        .map(text -> text.replace(original.toString(), testClasses().toString()))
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
        return paths.stream().map(path -> path.equals(original) ? testClasses() : path).toList();
    }

    private void delete() {
        try {
            FileUtils.deleteDirectory(folder.toFile());
        } catch (IOException stillInUse) {
            folder.toFile().deleteOnExit();
        }
    }
}
