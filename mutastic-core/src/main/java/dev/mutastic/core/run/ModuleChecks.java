package dev.mutastic.core.run;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.model.BuildProblem;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.Nearest;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells a module that has nothing to mutate from one that is set up wrongly. */
record ModuleChecks(ModuleLayout layout, BuildTool tool, Notices notices) {
    private static final Set<String> DECLARATIONS_ONLY =
            Set.of("package-info.java", "module-info.java");

    boolean hasClasses() {
        return holdClasses(layout.classes());
    }

    /** Fails if there are sources, since passing would let a gate pass on untested code. */
    void explainNoClasses() {
        for (Path root : layout.sourceRoots()) {
            if (firstFile(root, ModuleChecks::isSource).isPresent()) {
                throw new BuildProblem(
                        """
                        No classes to mutate: %s has none, though %s has sources.
                        Compiling was probably skipped ({SKIP_COMPILE_SETTING}), or its output goes elsewhere.
                        Check that {COMPILE} fills that folder, or set mutastic.skip for this module.""",
                        named(layout.classes()), root);
            }
        }
        notices.info(
                tool.say(
                        "%s has no sources and no classes. If it should, check its {SOURCE_SETTING} and run {COMPILE}.",
                        layout.name()));
    }

    void refuseUnmatched(List<String> globs, List<CompiledClass> classes) {
        if (globs.isEmpty()) {
            return;
        }
        List<String> names = classes.stream().map(CompiledClass::name).toList();
        String nearest = Nearest.of(globs.get(0).replace("*", ""), names).orElse(names.get(0));
        throw new SetupException(
                """
                No class of %s matches "%s" in mutastic.includes.
                A glob is matched against whole class names, such as %s, and * stands for any text.
                Correct the glob, or leave out includes to mutate every class."""
                        .formatted(layout.name(), String.join("\" or \"", globs), nearest));
    }

    /** No error: the score of 0 is the truth, and a threshold decides whether that is enough. */
    void warnOfNoTests(boolean everyTestLeftOut) {
        if (everyTestLeftOut) {
            notices.warn(
                    """
                    No tests to run in %s: mutastic.includeTests or mutastic.excludeTests leaves out every test class.
                    Every mutant counts as not covered. Change those globs so that a test class is left."""
                            .formatted(layout.name()));
            return;
        }
        String cause =
                holdClasses(layout.testClasses())
                        ? tool.say(
                                "{RUNNER}'s settings select no test in %s",
                                named(layout.testClasses()))
                        : "there are no test classes in " + named(layout.testClasses());
        notices.warn(
                tool.say(
                        """
                No tests to run in %s: %s.
                Every mutant counts as not covered. Add a test, or check {RUNNER}'s includes and excludes.""",
                        layout.name(), cause));
    }

    private static boolean holdClasses(List<Path> folders) {
        return folders.stream()
                .anyMatch(folder -> firstFile(folder, name -> name.endsWith(".class")).isPresent());
    }

    private static String named(List<Path> folders) {
        return folders.stream().map(Path::toString).collect(Collectors.joining(" or "));
    }

    private static boolean isSource(String name) {
        return (name.endsWith(".java") || name.endsWith(".kt"))
                && !DECLARATIONS_ONLY.contains(name);
    }

    private static Optional<Path> firstFile(Path folder, Predicate<String> name) {
        if (!Files.isDirectory(folder)) {
            return Optional.empty();
        }
        try (Stream<Path> files = Files.walk(folder.toRealPath())) {
            return files.filter(file -> name.test(String.valueOf(file.getFileName()))).findFirst();
        } catch (IOException | UncheckedIOException e) {
            throw new SetupException(
                    "Cannot read %s: %s.\nCheck its permissions, then run again."
                            .formatted(folder, e),
                    e);
        }
    }
}
