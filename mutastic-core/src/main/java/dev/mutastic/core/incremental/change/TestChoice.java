package dev.mutastic.core.incremental.change;

import dev.mutastic.core.incremental.ProjectPaths;
import dev.mutastic.core.incremental.impact.AffectedTests;
import dev.mutastic.core.incremental.impact.AffectedTests.Basis;
import dev.mutastic.core.incremental.impact.CodeIndex;
import dev.mutastic.core.incremental.impact.Impact;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.review.Category;
import dev.mutastic.events.model.review.ChangedFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Chooses the test classes of one module that changed files can affect. */
final class TestChoice {

    private final ModuleLayout layout;
    private final List<ModuleLayout> upstream;
    private final ChangedClasses classes;
    private final Supplier<Optional<Impact>> sinceLastRun;

    TestChoice(
            ModuleLayout layout,
            List<ModuleLayout> upstream,
            ProjectPaths paths,
            Supplier<Optional<Impact>> sinceLastRun) {

        this.layout = layout;
        this.upstream = upstream;
        this.sinceLastRun = sinceLastRun;
        this.classes =
                new ChangedClasses(
                        Stream.concat(upstream.stream(), Stream.of(layout)).toList(), paths);
    }

    /** The files are those of this module, and of the modules that it uses or inherits from. */
    AffectedTests of(TestSetup setup, List<ChangedFile> changed) {
        List<ChangedFile> seen = changed.stream().filter(file -> isSeen(file, setup)).toList();
        for (ChangedFile file : seen) {
            // A class may outlive its deleted source.
            if (file.kind() == ChangedFile.Kind.DELETED || classes.in(file.path()).isEmpty()) {
                return AffectedTests.all(setup, file.path() + " changed, and may affect any test");
            }
        }
        List<String> files = seen.stream().map(ChangedFile::path).toList();
        // Coverage says nothing of what a test ran in another module.
        boolean own = seen.stream().allMatch(file -> file.module().equals(layout.id()));
        Optional<Impact> impact = own && !files.isEmpty() ? sinceLastRun.get() : Optional.empty();
        return impact.map(known -> byCoverage(known, files, setup))
                .orElseGet(() -> byDependencies(files, setup));
    }

    /** A file that was edited before the last run shows no change, so its tests are added too. */
    private AffectedTests byCoverage(Impact impact, List<String> files, TestSetup setup) {
        AffectedTests sinceRecorded = impact.on(setup);
        if (sinceRecorded.basis() == Basis.ALL) {
            return sinceRecorded;
        }
        Map<String, String> reasons = new HashMap<>(sinceRecorded.reasons());
        List<String> uncovered = new ArrayList<>();
        for (String file : files) {
            Set<String> own = classes.in(file);
            if (own.stream().noneMatch(impact::touches)) {
                List<String> covering = impact.covering(own);
                covering.forEach(test -> reasons.putIfAbsent(test, "covers " + file));
                if (covering.isEmpty()) {
                    uncovered.add(file);
                }
            }
        }
        if (!uncovered.isEmpty()) {
            byDependencies(uncovered, setup).reasons().forEach(reasons::putIfAbsent);
        }
        reasons.keySet().retainAll(setup.testClasses());
        return new AffectedTests(Basis.COVERAGE, reasons);
    }

    private AffectedTests byDependencies(List<String> files, TestSetup setup) {
        CodeIndex index =
                CodeIndex.of(
                        layout.classes(),
                        layout.testClasses(),
                        upstream.stream()
                                .flatMap(
                                        module ->
                                                usesTestsOf(module, setup)
                                                        ? Stream.of(
                                                                module.classes(),
                                                                module.testClasses())
                                                        : Stream.of(module.classes()))
                                .flatMap(List::stream)
                                .toList());
        return AffectedTests.byDependencies(classes.withCopies(files), index, setup);
    }

    private boolean isSeen(ChangedFile file, TestSetup setup) {
        return file.category() != Category.TEST
                || upstream.stream()
                        .filter(module -> module.id().equals(file.module()))
                        .allMatch(module -> usesTestsOf(module, setup));
    }

    /** They may also come as a jar, as test fixtures do. */
    private static boolean usesTestsOf(ModuleLayout module, TestSetup setup) {
        return setup.modular()
                || setup.classPath().stream()
                        .anyMatch(
                                entry ->
                                        module.testClasses().contains(entry)
                                                || (entry.startsWith(module.buildDirectory())
                                                        && String.valueOf(entry.getFileName())
                                                                .matches("(?i).*test.*\\.jar")));
    }
}
