package dev.mutastic.maven.job;

import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.mutants.ignore.Ignores;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Layouts;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.ProjectRoot;
import dev.mutastic.maven.build.TestCompilers;
import dev.mutastic.maven.build.TestLifecycle;
import dev.mutastic.maven.reactor.IncludeGlobs;
import dev.mutastic.maven.reactor.TestsFromModules;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.maven.settings.RunSettings;
import dev.mutastic.maven.surefire.TestSetups;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.plugin.MojoExecution;

/** Brings a module to the point where its mutants can run. */
public record ModulePreparation(Build build) {

    /** Whether the module takes no part. It is still compiled if a later module needs it. */
    public boolean passOver(Parameters parameters) throws LifecycleExecutionException {
        if (!Modules.hasCode(build.project())) {
            return true;
        }
        if (!parameters.skipped()) {
            return false;
        }
        build.notices().info("Mutation testing is skipped.");
        if (!build.session()
                .getProjectDependencyGraph()
                .getDownstreamProjects(build.project(), false)
                .isEmpty()) {
            new TestLifecycle(build).compile();
        }
        return true;
    }

    /** Compiles the module and reads how its tests run. Empty if the pom turns its tests off. */
    Optional<RunRequest> prepare(RunSettings settings, TestsFromModules testsFrom)
            throws LifecycleExecutionException {
        TestLifecycle lifecycle = new TestLifecycle(build);
        lifecycle.compile();
        List<MojoExecution> executions = lifecycle.surefireExecutions();
        for (String id : lifecycle.laterSurefireExecutions()) {
            build.notices()
                    .warn(
                            "Surefire's execution %s is left out, because it comes after the test phase: its tests catch no mutant."
                                    .formatted(id));
        }
        TestSetups surefire = new TestSetups(build, settings.jvmArguments());
        if (surefire.allSkipped(executions) && testsFrom.modules().isEmpty()) {
            build.notices()
                    .warn(
                            "Mutation testing is skipped, because Surefire is set to skip this module's tests.");
            return Optional.empty();
        }
        List<TestSetup> tests = new ArrayList<>(surefire.read(executions));
        // The engine tries the last suite first, and a module's own tests are the likeliest to
        // catch.
        tests.addAll(0, testsFrom.testSetups(settings.jvmArguments()));
        if (tests.isEmpty()) {
            testsFrom.hint().ifPresent(build.notices()::warn);
        }
        new IncludeGlobs(build.session())
                .note(
                        "includeTests",
                        settings.tests().includes(),
                        tests.stream().flatMap(setup -> setup.testClasses().stream()).toList());
        List<TestSetup> chosen = settings.tests().apply(tests, build.notices());
        return Optional.of(
                new RunRequest(
                        Layouts.of(build),
                        chosen,
                        chosen.isEmpty() && !tests.isEmpty(),
                        settings.mutants(),
                        settings.narrowing(),
                        settings.engine(),
                        settings.threshold(),
                        settings.commands(),
                        new TestCompilers(build, lifecycle).settings(settings.suggestBudget()),
                        Ignores.read(ProjectRoot.of(build))));
    }
}
