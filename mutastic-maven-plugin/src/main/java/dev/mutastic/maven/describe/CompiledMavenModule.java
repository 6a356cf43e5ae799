package dev.mutastic.maven.describe;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Layouts;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.Packaging;
import dev.mutastic.maven.build.TestClassPath;
import dev.mutastic.maven.build.TestCompilers;
import dev.mutastic.maven.build.TestLifecycle;
import dev.mutastic.maven.reactor.TestsFromModules;
import dev.mutastic.maven.settings.DeclaredTestOptions;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.maven.surefire.IntegrationTests;
import dev.mutastic.maven.surefire.SurefireForks;
import dev.mutastic.maven.surefire.TestSetups;
import dev.mutastic.session.project.BuildInputs;
import dev.mutastic.session.project.CompiledModule;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.descriptor.PluginDescriptor;

/** A module that Maven has built as far as its tests. */
final class CompiledMavenModule implements CompiledModule {
    /** Typed on the command line, each of these has Surefire leave tests out. */
    private static final List<String> NARROWING =
            List.of(
                    "test",
                    "it.test",
                    "groups",
                    "excludedGroups",
                    "surefire.includes",
                    "surefire.excludes",
                    "surefire.includesFile",
                    "surefire.excludesFile");

    private final TestLifecycle lifecycle;
    private Build build;
    private boolean resolved;

    CompiledMavenModule(Build build, TestLifecycle lifecycle, boolean resolved) {
        this.build = build;
        this.lifecycle = lifecycle;
        this.resolved = resolved;
    }

    @Override
    public ModuleLayout layout() {
        return Layouts.of(resolved());
    }

    @Override
    public List<TestSetup> ownTests() {
        return surefire().read(lifecycle.surefireExecutions());
    }

    @Override
    public Optional<List<TestSetup>> testsForMutants() {
        Notices notices = resolved().notices();
        Parameters parameters = Parameters.quietly(resolved());
        TestsFromModules testsFrom = TestsFromModules.of(resolved(), parameters);
        if (surefire().allSkipped(executions(resolved(), lifecycle, parameters))
                && testsFrom.modules().isEmpty()) {
            notices.warn(
                    "Mutation testing is skipped, because Surefire is set to skip this module's tests.");
            return Optional.empty();
        }
        if (parameters.choice("isolation", List.of("auto", "jvm")).equals(Optional.of("jvm"))) {
            return Optional.of(forAdviceOnly(testsFrom, parameters));
        }
        List<TestSetup> tests = setups(resolved(), testsFrom, parameters);
        if (tests.isEmpty()) {
            testsFrom.hint().ifPresent(notices::warn);
        }
        return Optional.of(tests);
    }

    @Override
    public List<TestFork> testForks(Predicate<String> selects) {
        Parameters parameters = Parameters.quietly(resolved());
        List<Build> modules = new ArrayList<>(List.of(resolved()));
        modules.addAll(TestsFromModules.of(resolved(), parameters).builds());
        return modules.stream()
                .flatMap(
                        module ->
                                new SurefireForks(module, parameters.jvmArguments(), selects)
                                                .of(
                                                        executions(
                                                                module,
                                                                new TestLifecycle(module),
                                                                parameters))
                                                .stream())
                .toList();
    }

    /**
     * The engine tries the last suite of unit tests first, and a module's own are the likeliest to
     * catch.
     */
    private List<TestSetup> setups(Build own, TestsFromModules testsFrom, Parameters parameters) {
        List<TestSetup> tests =
                new ArrayList<>(
                        testsFrom.testSetups(
                                parameters.jvmArguments(),
                                there -> executions(there, new TestLifecycle(there), parameters)));
        tests.addAll(
                new TestSetups(own, parameters.jvmArguments())
                        .read(executions(own, lifecycle, parameters)));
        return tests;
    }

    static List<MojoExecution> executions(
            Build module, TestLifecycle steps, Parameters parameters) {
        List<MojoExecution> executions = new ArrayList<>(steps.surefireExecutions());
        if (parameters.flag("integrationTests")) {
            IntegrationTests late = new IntegrationTests(module);
            if (!late.classes().isEmpty()) {
                Packaging.ensure(module);
            }
            executions.addAll(late.executions());
        }
        return executions;
    }

    /** No verdict of the reference mode rests on our reading of Surefire's settings. */
    private List<TestSetup> forAdviceOnly(TestsFromModules testsFrom, Parameters parameters) {
        Build quiet = resolved().withoutWarnings();
        try {
            return setups(quiet, new TestsFromModules(quiet, testsFrom.modules()), parameters);
        } catch (SetupException notFollowed) {
            quiet.notices()
                    .debug("Advice that runs tests is left out: " + notFollowed.getMessage());
            return List.of();
        }
    }

    @Override
    public boolean ignoresFailures() {
        return surefire().ignoresFailures(lifecycle.surefireExecutions());
    }

    @Override
    public List<String> integrationTestClasses() {
        return new IntegrationTests(resolved()).classes();
    }

    @Override
    public List<Path> testLibraries() {
        return resolved().project().getArtifacts().stream()
                .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
                .map(artifact -> artifact.getFile().toPath())
                .toList();
    }

    @Override
    public List<String> mainJavacOptions() {
        return new TestCompilers(resolved(), lifecycle).mainJavac();
    }

    @Override
    public SuggestSettings testCompilers(Duration suggestBudget) {
        return new TestCompilers(resolved(), lifecycle).settings(suggestBudget);
    }

    @Override
    public BuildInputs inputs() {
        Build module = resolved();
        PluginDescriptor plugin = module.execution().getMojoDescriptor().getPluginDescriptor();
        Properties typed = module.session().getUserProperties();
        return new BuildInputs(
                plugin.getVersion(),
                versioned(
                        plugin.getArtifacts().stream()
                                .filter(
                                        artifact ->
                                                artifact.getGroupId().equals(plugin.getGroupId()))),
                versioned(module.project().getArtifacts().stream()),
                DeclaredTestOptions.of(module.project(), typed),
                !Parameters.quietly(module).pit().typed().isEmpty()
                        || NARROWING.stream()
                                .anyMatch(name -> !typed.getProperty(name, "").isBlank()),
                module.session()
                        .getRepositorySession()
                        .getLocalRepository()
                        .getBasedir()
                        .toPath()
                        .toAbsolutePath());
    }

    /** A release is known by its name. Snapshots and modules of this build change under theirs. */
    private List<BuildInputs.Versioned> versioned(Stream<Artifact> artifacts) {
        Set<String> modules =
                resolved().session().getAllProjects().stream()
                        .map(Modules::id)
                        .collect(Collectors.toSet());
        return artifacts
                .map(
                        artifact -> {
                            boolean changing =
                                    artifact.isSnapshot()
                                            || Artifact.SCOPE_SYSTEM.equals(artifact.getScope())
                                            || modules.contains(
                                                    artifact.getGroupId()
                                                            + ":"
                                                            + artifact.getArtifactId());
                            return new BuildInputs.Versioned(
                                    artifact.getDependencyConflictId(),
                                    artifact.getBaseVersion(),
                                    changing && artifact.getFile() != null
                                            ? artifact.getFile().toPath()
                                            : null);
                        })
                .toList();
    }

    private TestSetups surefire() {
        return new TestSetups(resolved(), Parameters.quietly(resolved()).jvmArguments());
    }

    synchronized Build resolved() {
        if (!resolved) {
            build = TestClassPath.resolve(build);
            resolved = true;
        }
        return build;
    }
}
