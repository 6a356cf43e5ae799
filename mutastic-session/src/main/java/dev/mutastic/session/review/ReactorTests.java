package dev.mutastic.session.review;

import dev.mutastic.core.incremental.ProjectPaths;
import dev.mutastic.core.incremental.cache.CacheSettings;
import dev.mutastic.core.incremental.cache.VerdictCache;
import dev.mutastic.core.incremental.change.ModuleChange;
import dev.mutastic.core.incremental.impact.AffectedTests;
import dev.mutastic.core.incremental.impact.Impact;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.review.TestStage;
import dev.mutastic.core.review.check.EarlyRun;
import dev.mutastic.core.review.check.OrdinaryRun;
import dev.mutastic.core.review.check.OutcomesByFile;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.review.Blocker;
import dev.mutastic.events.model.review.Category;
import dev.mutastic.events.model.review.ChangeSet;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.Stage;
import dev.mutastic.events.model.review.TestResult;
import dev.mutastic.session.project.CompileFailure;
import dev.mutastic.session.project.CompiledModule;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.settings.Caches;
import dev.mutastic.session.settings.GoalContext;
import dev.mutastic.session.settings.RunSettings;
import dev.mutastic.worker.protocol.Result;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The stage Test: runs what the change can affect, in its modules and in those that use them. */
final class ReactorTests implements TestStage {
    /** Under this share of the test classes, a failure shows sooner in a run of their own. */
    private static final double SHARED_FROM = 0.3;

    private final GoalContext context;
    private final ProjectPaths paths;
    private final SharedPass shared;

    /**
     * @param root what the paths of changed files start from
     */
    ReactorTests(GoalContext context, Path root, SharedPass shared) {
        this.shared = shared;
        this.context = context;
        this.paths = new ProjectPaths(root);
    }

    @Override
    public TestResult test(ChangeSet change, List<ChangedFile> mutatedNext) {
        Map<ProjectModule, CompiledModule> modules = new LinkedHashMap<>();
        try {
            context.withCode().forEach(module -> modules.put(module, module.compile()));
        } catch (CompileFailure failure) {
            return uncompiled(failure);
        }
        List<TestResult> results = new ArrayList<>();
        // A waiting JVM could keep a port from another module's tests.
        List<ChangedFile> lent = modules.size() == 1 ? mutatedNext : List.of();
        modules.forEach(
                (module, compiled) -> {
                    Set<String> upstream = module.upstream();
                    List<ChangedFile> reaching = reaching(module, change);
                    if (!reaching.isEmpty()) {
                        List<ModuleLayout> used =
                                modules.entrySet().stream()
                                        .filter(other -> upstream.contains(other.getKey().id()))
                                        .map(other -> other.getValue().layout())
                                        .toList();
                        results.add(run(module, compiled, used, reaching, lent));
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
    private List<ChangedFile> reaching(ProjectModule module, ChangeSet change) {
        Set<String> ids = new HashSet<>(module.upstream());
        ids.add(module.id());
        ids.addAll(module.parents());
        if (!context.project().top().hasCode()) {
            ids.add(context.project().top().id());
        }
        return change.files().stream()
                .filter(file -> file.category() != Category.DOCS && ids.contains(file.module()))
                .toList();
    }

    private TestResult run(
            ProjectModule module,
            CompiledModule compiled,
            List<ModuleLayout> upstream,
            List<ChangedFile> changed,
            List<ChangedFile> mutatedNext) {
        ModuleLayout layout = compiled.layout();
        String label = context.project().isMerged() ? layout.name() + ": " : "";
        if (module.settings().skipped()) {
            return new TestResult(label + "Left out by mutastic.skip.", List.of(), List.of());
        }
        RunSettings settings = RunSettings.of(context, module);
        List<TestSetup> all = settings.tests().apply(compiled.ownTests(), context);
        if (all.isEmpty()) {
            return new TestResult(
                    label + context.tool().say("{RUNNER} runs no test."), List.of(), List.of());
        }
        Function<TestSetup, AffectedTests> choice =
                ModuleChange.ofFiles(layout, paths.root(), changed)
                        .tests(
                                upstream,
                                () ->
                                        settings.cache()
                                                ? sinceLastRun(module, compiled, settings, all)
                                                : Optional.empty());
        Map<String, String> reasons = new LinkedHashMap<>();
        Set<String> bases = new LinkedHashSet<>();
        List<TestSetup> chosen = new ArrayList<>();
        for (TestSetup setup : all) {
            AffectedTests affected = choice.apply(setup);
            reasons.putAll(affected.reasons());
            bases.add(words(affected.basis()));
            chosen.add(setup.selecting(affected.reasons()::containsKey));
        }
        long candidates =
                all.stream().flatMap(setup -> setup.testClasses().stream()).distinct().count();

        boolean shares =
                !mutatedNext.isEmpty()
                        && all.size() == 1
                        && all.get(0).reuseForks()
                        && all.get(0).rules().seconds() == 0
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
                        context.tool(),
                        context.cancellation()));
        OutcomesByFile outcome = new OutcomesByFile(layout, paths, reasons, results);
        return new TestResult(
                "%s%d of %d test classes, %s."
                        .formatted(label, reasons.size(), candidates, String.join(" and ", bases)),
                outcome.files(),
                outcome.blockers());
    }

    /** The cache knows a module's run by all its suites, also those taken from other modules. */
    private Optional<Impact> sinceLastRun(
            ProjectModule module,
            CompiledModule compiled,
            RunSettings settings,
            List<TestSetup> own) {
        List<TestSetup> setups = own;
        if (!module.settings().list("testsFrom").isEmpty()) {
            try {
                setups = settings.tests().apply(compiled.testsForMutants().orElse(own), context);
            } catch (SetupException leftToMutation) {
                return Optional.empty();
            }
        }
        ModuleLayout layout = compiled.layout();
        CacheSettings cache =
                Caches.of(
                        context.project(),
                        layout.projectDirectory(),
                        compiled.inputs(),
                        settings.engine(),
                        setups);
        return VerdictCache.impactSinceLastRun(cache, layout, setups, context.notices());
    }

    private static List<TestSetup> without(Set<String> classes, List<TestSetup> setups) {
        return setups.stream()
                .map(setup -> setup.selecting(name -> !classes.contains(name)))
                .toList();
    }

    private static String words(AffectedTests.Basis basis) {
        return switch (basis) {
            case COVERAGE -> "chosen by recorded coverage";
            case DEPENDENCIES -> "chosen by names and class dependencies";
            case ALL -> "as the change may affect any";
        };
    }

    private TestResult uncompiled(CompileFailure failure) {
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
