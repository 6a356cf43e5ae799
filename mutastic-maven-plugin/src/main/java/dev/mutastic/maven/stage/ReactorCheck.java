package dev.mutastic.maven.stage;

import dev.mutastic.core.advice.oracle.OracleSettings;
import dev.mutastic.core.advice.oracle.WeakTests;
import dev.mutastic.core.mutants.source.SourceLocator;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.review.CheckStage;
import dev.mutastic.core.review.check.CheckFindings;
import dev.mutastic.core.review.check.JavacWarnings;
import dev.mutastic.core.review.check.ProjectPaths;
import dev.mutastic.core.review.check.Remark;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.review.Category;
import dev.mutastic.events.model.review.ChangeSet;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.CheckResult;
import dev.mutastic.events.model.review.CheckResult.Kind;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Layouts;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.TestClassPath;
import dev.mutastic.maven.build.TestCompilers;
import dev.mutastic.maven.build.TestLifecycle;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.maven.surefire.TestSetups;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.project.MavenProject;

/** The stage Check: compiles each module as {@code mvn test} would, then looks at what changed. */
public final class ReactorCheck implements CheckStage {
    private final Build build;
    private final ProjectPaths paths;

    /**
     * @param root what the paths of changed files start from
     */
    public ReactorCheck(Build build, Path root) {
        this.build = build;
        this.paths = new ProjectPaths(root);
    }

    @Override
    public CheckResult check(ChangeSet change) {
        CheckFindings findings = new CheckFindings(change, paths);
        Set<MavenProject> unbuildable = new HashSet<>();
        for (MavenProject project : List.copyOf(build.session().getProjects())) {
            if (!Modules.hasCode(project) || unbuildable.contains(project)) {
                continue;
            }
            try {
                Build module = Modules.runIn(build, project);
                new TestLifecycle(module).compile();
                inspect(module, change, findings);
            } catch (LifecycleExecutionException failure) {
                BuildFailures.of(failure).forEach(error -> findings.add(Kind.ERROR, error));
                unbuildable.addAll(
                        build.session()
                                .getProjectDependencyGraph()
                                .getDownstreamProjects(project, true));
            }
        }
        return findings.result();
    }

    private void inspect(Build compiled, ChangeSet change, CheckFindings findings)
            throws LifecycleExecutionException {
        List<Path> main = changed(change, compiled, Category.SOURCE);
        List<Path> tests = changed(change, compiled, Category.TEST);
        if (main.isEmpty() && tests.isEmpty()) {
            return;
        }
        Build module = TestClassPath.resolve(compiled);
        ModuleLayout layout = Layouts.of(module);
        TestLifecycle lifecycle = new TestLifecycle(module);
        TestCompilers compilers = new TestCompilers(module, lifecycle);
        List<Path> classPath = new ArrayList<>(List.of(layout.classes()));
        classPath.addAll(layout.dependencies());
        warn(main, compilers::mainJavac, List.copyOf(classPath), layout, findings);
        classPath.add(0, layout.testClasses());
        module.project().getArtifacts().stream()
                .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
                .forEach(artifact -> classPath.add(artifact.getFile().toPath()));
        warn(tests, compilers::javac, classPath, layout, findings);
        if (!tests.isEmpty()) {
            grade(tests, module, lifecycle, findings);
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
            new JavacWarnings(options.get(), classPath, layout.sourceEncoding(), build.notices())
                    .in(java)
                    .forEach(warning -> findings.add(Kind.WARNING, warning));
        }
    }

    private void grade(
            List<Path> tests, Build module, TestLifecycle lifecycle, CheckFindings findings) {
        Parameters parameters = Parameters.quietly(module);
        OracleSettings settings =
                new OracleSettings(
                        parameters.list("assertionMethods"), parameters.flag("allowNoOracleTests"));
        ModuleLayout layout = Layouts.of(module);
        SourceLocator sources = SourceLocator.ofTests(layout);
        Set<String> names = tests.stream().map(paths::name).collect(Collectors.toSet());
        try {
            for (WeakTests.Weakness weak :
                    WeakTests.of(
                            layout,
                            new TestSetups(module, List.of()).read(lifecycle.surefireExecutions()),
                            settings,
                            type -> names.contains(paths.name(sources.search(type.node()))))) {
                Path file = sources.search(weak.owner().node());
                findings.add(Kind.ORACLE, new Remark(file, weak.line(), weak.message()));
            }
        } catch (SetupException e) {
            build.notices().warn("The changed tests are not graded. " + e.getMessage());
        }
    }

    private List<Path> changed(ChangeSet change, Build module, Category category) {
        return change.files().stream()
                .filter(file -> file.module().equals(Modules.id(module.project())))
                .filter(file -> file.category() == category && file.isCode())
                .filter(file -> file.kind() != ChangedFile.Kind.DELETED)
                .map(file -> paths.file(file.path()))
                .toList();
    }
}
