package dev.mutastic.core.engine.trial;

import dev.mutastic.core.project.TestSetup;
import java.nio.file.Files;

/** Says where a new class loader would leave tests with the old copy of the project's classes. */
final class FreshLoaders {
    private FreshLoaders() {}

    static boolean suffice(TestSetup setup) {
        return !setup.modular()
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
}
