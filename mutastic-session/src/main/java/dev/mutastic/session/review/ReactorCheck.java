package dev.mutastic.session.review;

import dev.mutastic.core.advice.oracle.OracleSettings;
import dev.mutastic.core.advice.oracle.WeakTests;
import dev.mutastic.core.incremental.ProjectPaths;
import dev.mutastic.core.mutants.source.SourceLocator;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.review.CheckStage;
import dev.mutastic.core.review.check.CheckFindings;
import dev.mutastic.core.review.check.JavacWarnings;
import dev.mutastic.core.review.check.Remark;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.review.Category;
import dev.mutastic.events.model.review.ChangeSet;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.CheckResult;
import dev.mutastic.events.model.review.CheckResult.Kind;
import dev.mutastic.session.project.CompileFailure;
import dev.mutastic.session.project.CompiledModule;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.settings.GoalContext;
import dev.mutastic.session.settings.RunSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The stage Check: compiles each module as the build would, then looks at what changed. */
final class ReactorCheck implements CheckStage {
    private final GoalContext context;
    private final ProjectPaths paths;

    /**
     * @param root what the paths of changed files start from
     */
    ReactorCheck(GoalContext context, Path root) {
        this.context = context;
        this.paths = new ProjectPaths(root);
    }

    @Override
    public CheckResult check(ChangeSet change) {
        CheckFindings findings = new CheckFindings(change, paths);
        Set<String> unbuildable = new HashSet<>();
        for (ProjectModule module : context.withCode()) {
            context.cancellation().check();
            if (unbuildable.contains(module.id())) {
                continue;
            }
            try {
                inspect(module, module.compile(), change, findings);
            } catch (CompileFailure failure) {
                BuildFailures.of(failure).forEach(error -> findings.add(Kind.ERROR, error));
                unbuildable.addAll(module.downstream());
            }
        }
        return findings.result();
    }

    private void inspect(
            ProjectModule module,
            CompiledModule compiled,
            ChangeSet change,
            CheckFindings findings) {
        List<Path> main = changed(change, module, Category.SOURCE);
        List<Path> tests = changed(change, module, Category.TEST);
        if (main.isEmpty() && tests.isEmpty()) {
            return;
        }
        ModuleLayout layout = compiled.layout();
        List<Path> classPath = new ArrayList<>(layout.classes());
        classPath.addAll(layout.dependencies());
        warn(main, compiled::mainJavacOptions, List.copyOf(classPath), layout, findings);
        classPath.addAll(0, layout.testClasses());
        classPath.addAll(compiled.testLibraries());
        warn(tests, compiled.testCompilers(Duration.ZERO).javac(), classPath, layout, findings);
        if (!tests.isEmpty()) {
            grade(tests, compiled, RunSettings.oracles(module.settings()), findings);
        }
    }

    private void warn(
            List<Path> files,
            Supplier<List<String>> options,
            List<Path> classPath,
            ModuleLayout layout,
            CheckFindings findings) {
        List<Path> java =
                files.stream()
                        .filter(file -> file.toString().endsWith(".java"))
                        .filter(file -> !file.endsWith("module-info.java"))
                        .toList();
        if (!java.isEmpty()) {
            new JavacWarnings(options.get(), classPath, layout.sourceEncoding(), context.notices())
                    .in(java)
                    .forEach(warning -> findings.add(Kind.WARNING, warning));
        }
    }

    private void grade(
            List<Path> tests,
            CompiledModule module,
            OracleSettings settings,
            CheckFindings findings) {
        ModuleLayout layout = module.layout();
        SourceLocator sources = SourceLocator.ofTests(layout);
        Set<String> names = tests.stream().map(paths::name).collect(Collectors.toSet());
        try {
            for (WeakTests.Weakness weak :
                    WeakTests.of(
                            layout,
                            module.ownTests(),
                            settings,
                            type -> names.contains(paths.name(sources.search(type.node()))))) {
                Path file = sources.search(weak.owner().node());
                findings.add(Kind.ORACLE, new Remark(file, weak.line(), weak.message()));
            }
        } catch (SetupException e) {
            context.notices()
                    .warn("The changed tests are not graded. " + context.tool().explain(e));
        }
    }

    private List<Path> changed(ChangeSet change, ProjectModule module, Category category) {
        return change.files().stream()
                .filter(file -> file.module().equals(module.id()))
                .filter(file -> file.category() == category && file.isCode())
                .filter(file -> file.kind() != ChangedFile.Kind.DELETED)
                .map(file -> paths.file(file.path()))
                .toList();
    }
}
