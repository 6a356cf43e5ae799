package dev.mutastic.maven.job;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.ModuleRun;
import dev.mutastic.aggregator.Reports;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.core.advice.diagnosis.Observation;
import dev.mutastic.core.advice.oracle.Assertions;
import dev.mutastic.core.advice.oracle.OracleSettings;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.workers.WorkerPool;
import dev.mutastic.core.incremental.cache.StoredEventsFile;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.RunStarted;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.ProjectRoot;
import dev.mutastic.maven.build.QuietCompiler;
import dev.mutastic.maven.reactor.Gates;
import dev.mutastic.maven.reactor.IncludeGlobs;
import dev.mutastic.maven.reactor.ResultFolders;
import dev.mutastic.maven.reactor.TestsFromModules;
import dev.mutastic.maven.settings.Caches;
import dev.mutastic.maven.settings.Identities;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.maven.settings.RunSettings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.apache.maven.lifecycle.LifecycleExecutionException;

/** A compiled module whose mutants are ready to run. */
public record ModuleJob(
        Build build,
        RunRequest request,
        RunIdentity identity,
        ModuleRun files,
        StoredEventsFile transcript,
        boolean ghosts) {

    /** Empty if the pom turns the module's tests off. */
    static Optional<ModuleJob> prepare(Build build, Parameters parameters)
            throws LifecycleExecutionException {
        StoredEventsFile transcript = Caches.transcript(build, ProjectRoot.of(build));
        // Other goals prepare every module at once, and may run none.
        if ("run".equals(build.execution().getGoal()) && parameters.flag("cache")) {
            transcript.readAhead();
        }
        RunSettings settings = RunSettings.of(parameters, build);
        return new ModulePreparation(build)
                .prepare(settings, TestsFromModules.of(build, parameters))
                .map(
                        request ->
                                new ModuleJob(
                                        build,
                                        request,
                                        Identities.of(
                                                build, parameters, request, ProjectRoot.of(build)),
                                        files(build, parameters),
                                        transcript,
                                        settings.ghosts()));
    }

    static ModuleRun files(Build build, Parameters parameters) {
        return ResultFolders.run(
                build,
                build.project(),
                Reports.parse(parameters.list("reports"), parameters.flag("telemetry")));
    }

    /** The same module, for a run whose events are not stored. */
    public ModuleJob with(RunRequest other) {
        return new ModuleJob(build, other, identity, files, transcript, ghosts);
    }

    /** Runs the mutants, and gives the sink their events. */
    public void run(EventSink sink) {
        MutationRun mutation =
                new MutationRun(request, build.notices())
                        .withWorkersFrom(new WorkerPool(false, QuietCompiler::rest))
                        .withOracles(oracleSettings());
        if (Modules.isReactor(build.session())) {
            mutation.amongModules(
                    classes ->
                            new IncludeGlobs(build.session())
                                    .note("includes", request.selection().includes(), classes));
        }
        if (Parameters.quietly(build).flag("cache")) {
            mutation.withCache(Caches.of(build, request, identity, ProjectRoot.of(build)));
        }
        // A review follows an edit, and takes other mutants each time.
        if (!"review".equals(build.execution().getGoal())) {
            mutation.repeatingIfUnchanged(transcript);
        }
        if (Parameters.quietly(build).flag("observe")) {
            mutation.withObservation(assertions());
        }
        if (Parameters.quietly(build).flag("differential")) {
            mutation.withDifferential(assertions());
        }
        if (Parameters.quietly(build).flag("suggest")) {
            mutation.withSuggestions();
        }
        if (ghosts) {
            mutation.withGhosts();
        }
        mutation.run(identity.stamping(sink));
    }

    public Assertions assertions() {
        return new Assertions(oracleSettings().assertionMethods());
    }

    /** Stored results, with their causes if {@code observe} asks for them. */
    List<MutantResult> observed(List<MutantResult> stored) {
        return Parameters.quietly(build).flag("observe")
                ? Observation.addTo(request, build.notices(), assertions(), stored)
                : stored;
    }

    public OracleSettings oracleSettings() {
        Parameters parameters = Parameters.quietly(build);
        return new OracleSettings(
                parameters.list("assertionMethods"), parameters.flag("allowNoOracleTests"));
    }

    /** Runs with a report and a verdict for this module alone. */
    GateOutcome runAlone(Format format, Console console) {
        return files.execute(this::run, ownGate(), format, console);
    }

    Gate ownGate() {
        Gate gate = Gates.of(build);
        return Modules.isReactor(build.session()) ? gate.ofModule(identity.module()) : gate;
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
                        instanceof RunFinished;
    }
}
