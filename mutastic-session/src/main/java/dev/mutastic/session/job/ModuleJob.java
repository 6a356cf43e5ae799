package dev.mutastic.session.job;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.ModuleRun;
import dev.mutastic.aggregator.Reports;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.core.advice.diagnosis.StoredAdvice;
import dev.mutastic.core.advice.oracle.Assertions;
import dev.mutastic.core.advice.oracle.OracleSettings;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.incremental.cache.CacheSettings;
import dev.mutastic.core.incremental.cache.StoredEventsFile;
import dev.mutastic.core.mutants.ignore.Ignores;
import dev.mutastic.core.project.Deadline;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.run.AdviceSettings;
import dev.mutastic.core.run.CloseLook;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.core.run.RunEstimate;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunEstimated;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.RunStarted;
import dev.mutastic.session.project.BuildInputs;
import dev.mutastic.session.project.CompiledModule;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.project.Settings;
import dev.mutastic.session.settings.Caches;
import dev.mutastic.session.settings.GoalContext;
import dev.mutastic.session.settings.Identities;
import dev.mutastic.session.settings.RunSettings;
import dev.mutastic.session.settings.SharedBudget;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A compiled module whose mutants are ready to run.
 *
 * @param uncountedTests its classes of integration tests, if those are not to run
 */
public record ModuleJob(
        GoalContext context,
        ProjectModule module,
        RunRequest request,
        List<TestFork> forks,
        RunIdentity identity,
        ModuleRun files,
        BuildInputs inputs,
        @Nullable StoredEventsFile transcript,
        boolean ghosts,
        List<String> uncountedTests) {
    /** Whether the module takes no part. It is still compiled if a later module needs it. */
    public static boolean passOver(GoalContext context, ProjectModule module) {
        if (!module.hasCode()) {
            return true;
        }
        if (!module.settings().skipped()) {
            return false;
        }
        context.notices().info("Mutation testing is skipped.");
        if (!module.downstream().isEmpty()) {
            module.compile();
        }
        return true;
    }

    /** For a module that runs next, whose stored events are read while it compiles. */
    public static Optional<ModuleJob> prepareToRun(GoalContext context, ProjectModule module) {
        StoredEventsFile transcript = Caches.transcript(module, context.notices());
        if (module.settings().flag("cache") && !context.pool().keeps()) {
            transcript.readAhead();
        }
        return prepare(context, module, transcript);
    }

    /** Compiles the module and reads how its tests run. Empty if the build turns its tests off. */
    static Optional<ModuleJob> prepare(
            GoalContext context, ProjectModule module, StoredEventsFile transcript) {
        RunSettings settings = RunSettings.of(context, module);
        CompiledModule compiled = module.compile();
        context.cancellation().check();
        List<TestSetup> tests = compiled.testsForMutants().orElse(null);
        if (tests == null) {
            return Optional.empty();
        }
        new IncludeGlobs(context.project())
                .note(
                        "includeTests",
                        settings.tests().includes(),
                        tests.stream().flatMap(setup -> setup.testClasses().stream()).toList());
        List<TestSetup> chosen = settings.tests().apply(tests, context);
        RunRequest request =
                new RunRequest(
                        compiled.layout(),
                        chosen,
                        chosen.isEmpty() && !tests.isEmpty(),
                        settings.mutants(),
                        settings.narrowing(),
                        compiled.ignoresFailures()
                                ? settings.engine().skippingFailingTests()
                                : settings.engine(),
                        settings.threshold(),
                        settings.commands(),
                        compiled.testCompilers(settings.suggestBudget()),
                        Ignores.read(module.root()));
        BuildInputs inputs = compiled.inputs();
        Reports reports =
                Reports.parse(
                        module.settings().list("reports"), module.settings().flag("telemetry"));
        return Optional.of(
                new ModuleJob(
                        context,
                        module,
                        request,
                        settings.engine().isolation() == Isolation.JVM
                                ? compiled.testForks(settings.tests()::selects)
                                : List.of(),
                        Identities.of(module, inputs, request),
                        ResultFolders.run(context, module, reports),
                        inputs,
                        transcript,
                        settings.ghosts(),
                        module.settings().flag("integrationTests")
                                ? List.of()
                                : uncounted(compiled, tests)));
    }

    /** The classes of integration tests that no run of the unit tests takes in. */
    private static List<String> uncounted(CompiledModule compiled, List<TestSetup> tests) {
        return compiled.integrationTestClasses().stream()
                .filter(
                        name ->
                                tests.stream()
                                        .noneMatch(setup -> setup.testClasses().contains(name)))
                .sorted()
                .toList();
    }

    /** The same module, for a run whose events are not stored. */
    public ModuleJob with(RunRequest other) {
        return new ModuleJob(
                context,
                module,
                other,
                forks,
                identity,
                files,
                inputs,
                null,
                ghosts,
                uncountedTests);
    }

    /** Runs the mutants, as far as the budget goes, and gives the sink their events. */
    public void run(EventSink sink) {
        try (Deadline deadline =
                new Deadline(
                        new SharedBudget(context).take(module).orElse(null),
                        request.engine().cancellation())) {
            run(
                    deadline,
                    event ->
                            sink.accept(
                                    event instanceof RunFinished finished && deadline.hasBudget()
                                            ? finished.with(
                                                    RunFinished.UNJUDGED, finished.unjudged())
                                            : event));
        }
    }

    /** What {@link #run} would take with no budget. */
    public RunEstimated estimate() {
        return new RunEstimate(request, context.notices())
                .make(
                        module.settings().flag("cache") ? cache() : null,
                        context.pool(),
                        context.project().isMerged() ? this::noteIncludes : null);
    }

    private void noteIncludes(List<String> classes) {
        new IncludeGlobs(context.project())
                .note("includes", request.selection().includes(), classes);
    }

    private CacheSettings cache() {
        return Caches.of(
                context.project(),
                request.layout().projectDirectory(),
                inputs,
                request.engine(),
                request.testSetups());
    }

    private void run(Deadline deadline, EventSink sink) {
        Settings settings = module.settings();
        MutationRun mutation =
                newRun(request.endingOn(deadline.work()))
                        .endingBy(deadline)
                        .withOracles(oracleSettings());
        if (context.project().isMerged()) {
            mutation.amongModules(this::noteIncludes);
        }
        cached(mutation);
        if (transcript != null) {
            mutation.repeatingIfUnchanged(transcript);
        }
        mutation.withAdvice(
                new AdviceSettings(
                        assertions(),
                        storedAdvice(),
                        settings.flag("observe"),
                        settings.flag("differential"),
                        settings.flag("suggest")));
        if (ghosts) {
            mutation.withGhosts();
        }
        // So a cancelled run has no last event, and cannot pass for a finished one.
        mutation.run(
                identity.stamping(
                        event -> {
                            context.cancellation().check();
                            sink.accept(
                                    event instanceof RunFinished finished
                                                    && !uncountedTests.isEmpty()
                                            ? finished.with(
                                                    RunFinished.UNCOUNTED_INTEGRATION_TESTS,
                                                    uncountedTests)
                                            : event);
                        }));
    }

    /** The run, with the cache unless the settings turn that off. */
    MutationRun cached(MutationRun run) {
        return module.settings().flag("cache") ? run.withCache(cache()) : run;
    }

    MutationRun newRun(RunRequest wanted) {
        context.cancellation().check();
        return new MutationRun(wanted, context.notices())
                .withWorkersFrom(context.pool())
                .withForks(forks);
    }

    private Assertions assertions() {
        return new Assertions(oracleSettings().assertionMethods());
    }

    /** Results of this module, each with its cause and its test. */
    public List<MutantResult> advised(List<MutantResult> results) {
        return new CloseLook(request, context.notices(), assertions(), storedAdvice()).at(results);
    }

    private StoredAdvice storedAdvice() {
        return new StoredAdvice(
                module.settings().flag("cache") ? Caches.adviceFile(module) : null,
                String.join(
                        " ",
                        identity.version(),
                        identity.build(),
                        identity.code(),
                        identity.dependencies(),
                        Integer.toHexString(oracleSettings().assertionMethods().hashCode())),
                request.layout(),
                context.notices());
    }

    public OracleSettings oracleSettings() {
        return RunSettings.oracles(module.settings());
    }

    /** Runs with a report and a verdict for this module alone. */
    public GateOutcome runAlone(Format format) {
        return UntilReported.get(
                () -> files.execute(this::run, ownGate(), format, context.console()));
    }

    Gate ownGate() {
        Gate gate = Gates.of(context.project(), module);
        return context.project().isMerged() ? gate.ofModule(identity.module()) : gate;
    }

    /** Whether the results on disk are those of a whole run on the same code and settings. */
    boolean hasFreshResults() {
        return onDisk(true);
    }

    /** The same by their first line alone, for a caller that reads the rest anyway. */
    boolean ranOnTheSame() {
        return onDisk(false);
    }

    private boolean onDisk(boolean toTheEnd) {
        try (BufferedReader lines =
                Files.newBufferedReader(ResultFolders.events(files.buildDirectory()))) {
            String first = lines.readLine();
            return first != null
                    && EventJson.fromLine(first.getBytes(StandardCharsets.UTF_8))
                            instanceof RunStarted started
                    && identity.equals(started.get(RunStarted.IDENTITY))
                    && started.get(RunStarted.SHARE) == null
                    && (!toTheEnd || endsWithVerdict(lines));
        } catch (IOException | UncheckedIOException missingOrBroken) {
            return false;
        }
    }

    private static boolean endsWithVerdict(BufferedReader lines) throws IOException {
        Optional<String> last = lines.lines().reduce((earlier, later) -> later);
        return last.isPresent()
                && EventJson.fromLine(last.get().getBytes(StandardCharsets.UTF_8))
                        instanceof RunFinished finished
                && !finished.isCutShort();
    }
}
