package dev.mutastic.core.engine.trial;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.TestSetup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Says where a new class loader would leave tests with the old copy of the project's classes. */
public final class FreshLoaders {
    private FreshLoaders() {}

    public static boolean suffice(TestSetup setup) {
        return (!setup.modular()
                        || setup.projectRoots().stream().allMatch(FreshLoaders::canBeCopied))
                && !usesQuarkus(setup)
                && setup.testClasses().stream().allMatch(test -> isInProject(test, setup));
    }

    /** Quarkus loads the project itself. */
    private static boolean usesQuarkus(TestSetup setup) {
        return setup.classPath().stream()
                .anyMatch(entry -> String.valueOf(entry.getFileName()).startsWith("quarkus-junit"));
    }

    /** A test from {@code dependenciesToScan} stays linked to the classes that it first met. */
    private static boolean isInProject(String test, TestSetup setup) {
        String file = test.replace('.', '/') + ".class";
        return setup.projectRoots().stream().anyMatch(root -> Files.exists(root.resolve(file)));
    }

    /**
     * The first copy of a module stays on offer to a service loader. A jar may offer services
     * without a descriptor.
     */
    private static boolean canBeCopied(Path root) {
        Path descriptor = root.resolve("module-info.class");
        if (!Files.exists(descriptor)) {
            return !Files.isRegularFile(root);
        }
        try {
            return Objects.requireNonNullElse(
                            CompiledClass.parse(Files.readAllBytes(descriptor)).module.provides,
                            List.of())
                    .isEmpty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
