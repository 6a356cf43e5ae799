package dev.mutastic.maven.stage;

import dev.mutastic.core.incremental.impact.AffectedTests;
import dev.mutastic.core.project.Cancellation;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.review.TestStage;
import dev.mutastic.core.review.check.EarlyRun;
import dev.mutastic.core.review.check.OrdinaryRun;
import dev.mutastic.core.review.check.OutcomesByFile;
import dev.mutastic.core.review.check.ProjectPaths;
import dev.mutastic.core.review.check.TestChoice;
import dev.mutastic.events.model.review.Blocker;
import dev.mutastic.events.model.review.Category;
import dev.mutastic.events.model.review.ChangeSet;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.Stage;
import dev.mutastic.events.model.review.TestResult;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Layouts;
import dev.mutastic.maven.build.MavenWords;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.TestClassPath;
import dev.mutastic.maven.build.TestLifecycle;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.maven.settings.RunSettings;
import dev.mutastic.maven.surefire.TestSetups;
import dev.mutastic.worker.protocol.Result;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.project.MavenProject;

/** The stage Test: runs what the change can affect, in its modules and in those that use them. */
public final class ReactorTests implements TestStage {
    /** Under this share of the test classes, a failure shows sooner in a run of their own. */
    private static final double SHARED_FROM = 0.3;

    private final Build build;
    private final ProjectPaths paths;
    private final SharedPass shared;

    /**
     * @param root what the paths of changed files start from
     */
    public ReactorTests(Build build, Path root, SharedPass shared) {
        this.shared = shared;
        this.build = build;
        this.paths = new ProjectPaths(root);
    }

    @Override
    public TestResult test(ChangeSet change, List<ChangedFile> mutatedNext) {
        Map<MavenProject, Build> modules = new LinkedHashMap<>();
        try {
            for (MavenProject project : List.copyOf(build.session().getProjects())) {
                if (Modules.hasCode(project)) {
                    modules.put(project, TestClassPath.resolve(Modules.runIn(build, project)));
                }
            }
        } catch (LifecycleExecutionException failure) {
            return uncompiled(failure);
        }
        List<TestResult> results = new ArrayList<>();
        // A waiting JVM could keep a port from another module's tests.
        List<ChangedFile> lent = modules.size() == 1 ? mutatedNext : List.of();
        modules.forEach(
                (project, module) -> {
                    List<MavenProject> upstream =
                            build.session()
                                    .getProjectDependencyGraph()
                                    .getUpstreamProjects(project, true);
                    List<ChangedFile> reaching = reaching(project, upstream, change);
                    if (!reaching.isEmpty()) {
                        List<ModuleLayout> used =
                                modules.entrySet().stream()
                                        .filter(other -> upstream.contains(other.getKey()))
                                        .map(other -> Layouts.of(other.getValue()))
                                        .toList();
                        results.add(run(module, used, reaching, lent));
                    }
                });
        return new TestResult(
                results.isEmpty()
                        ? "The change reaches no module with code."
                        : results.stream()
                                .map(TestResult::selection)
                                .collect(Collectors.joining(" ")),
                results.stream().flatMap(result -> result.files().stream()).toList(),
                results.stream().flatMap(result -> result.blockers().stream()).toList());
    }

    /** A top project with no code holds what applies to all, even if it is not their parent. */
    private List<ChangedFile> reaching(
            MavenProject project, List<MavenProject> upstream, ChangeSet change) {
        List<MavenProject> sources = new ArrayList<>(upstream);
        sources.add(project);
        for (MavenProject at = project.getParent(); at != null; at = at.getParent()) {
            sources.add(at);
        }
        if (!Modules.hasCode(Modules.top(build.session()))) {
            sources.add(Modules.top(build.session()));
        }
        Set<String> ids = sources.stream().map(Modules::id).collect(Collectors.toSet());
        return change.files().stream()
                .filter(file -> file.category() != Category.DOCS && ids.contains(file.module()))
                .toList();
    }

    private TestResult run(
            Build module,
            List<ModuleLayout> upstream,
            List<ChangedFile> changed,
            List<ChangedFile> mutatedNext) {
        ModuleLayout layout = Layouts.of(module);
        String label = Modules.isReactor(build.session()) ? layout.name() + ": " : "";
        Parameters parameters = Parameters.quietly(module);
        if (parameters.skipped()) {
            return new TestResult(label + "Left out by mutastic.skip.", List.of(), List.of());
        }
        RunSettings settings = RunSettings.of(parameters, module);
        List<TestSetup> all =
                settings.tests()
                        .apply(
                                new TestSetups(module, settings.jvmArguments())
                                        .read(new TestLifecycle(module).surefireExecutions()),
                                build.notices());
        if (all.isEmpty()) {
            return new TestResult(label + "Surefire runs no test.", List.of(), List.of());
        }
        TestChoice choice = new TestChoice(layout, upstream, paths, settings.cache());
        Map<String, String> reasons = new LinkedHashMap<>();
        Set<String> bases = new LinkedHashSet<>();
        List<TestSetup> chosen = new ArrayList<>();
        for (TestSetup setup : all) {
            AffectedTests affected = choice.of(setup, changed);
            reasons.putAll(affected.reasons());
            bases.add(words(affected.basis()));
            chosen.add(
                    setup.withTestClasses(
                            setup.testClasses().stream()
                                    .filter(affected.reasons()::containsKey)
                                    .toList()));
        }
        long candidates =
                all.stream().flatMap(setup -> setup.testClasses().stream()).distinct().count();
        Map<String, Integer> limits =
                new TestSetups(module, List.of())
                        .timeLimits(new TestLifecycle(module).surefireExecutions());
        boolean shares =
                !mutatedNext.isEmpty()
                        && all.size() == 1
                        && all.get(0).reuseForks()
                        && limits.values().stream().allMatch(seconds -> seconds <= 0)
                        && reasons.size() >= SHARED_FROM * candidates;
        EarlyRun.Passed passed =
                shares
                        ? shared.run(mutatedNext, chosen.get(0).testClasses())
                        : EarlyRun.Passed.none();
        List<Result> results = new ArrayList<>(List.of(passed.counts()));
        results.addAll(
                OrdinaryRun.of(
                        layout,
                        without(passed.classes(), chosen),
                        limits,
                        MavenWords.TOOL,
                        new Cancellation()));
        OutcomesByFile outcome = new OutcomesByFile(layout, paths, reasons, results);
        return new TestResult(
                "%s%d of %d test classes, %s."
                        .formatted(label, reasons.size(), candidates, String.join(" and ", bases)),
                outcome.files(),
                outcome.blockers());
    }

    private static List<TestSetup> without(Set<String> classes, List<TestSetup> setups) {
        return setups.stream()
                .map(
                        setup ->
                                setup.withTestClasses(
                                        setup.testClasses().stream()
                                                .filter(name -> !classes.contains(name))
                                                .toList()))
                .toList();
    }

    private static String words(AffectedTests.Basis basis) {
        return switch (basis) {
            case COVERAGE -> "chosen by recorded coverage";
            case DEPENDENCIES -> "chosen by names and class dependencies";
            case ALL -> "as the change may affect any";
        };
    }

    private TestResult uncompiled(LifecycleExecutionException failure) {
        return new TestResult(
                "No test ran, as the project does not compile.",
                List.of(),
                BuildFailures.of(failure).stream()
                        .map(
                                error ->
                                        new Blocker(
                                                Stage.TEST,
                                                error.file() == null
                                                        ? null
                                                        : paths.name(error.file()),
                                                error.line(),
                                                error.message()))
                        .toList());
    }
}
