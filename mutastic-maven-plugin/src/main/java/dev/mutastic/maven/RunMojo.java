package dev.mutastic.maven;

import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.ModuleRun;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.history.StoredRuns;
import dev.mutastic.core.event.RunIdentity;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.core.setup.ModuleLayout;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Layouts;
import dev.mutastic.maven.build.ProjectRoot;
import dev.mutastic.maven.settings.Identities;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.maven.settings.RunSettings;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Mutates the module's classes, runs its tests against each mutant and reports those that they
 * miss.
 */
@Mojo(
        name = "run",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
public final class RunMojo extends MutasticMojo {
    @Override
    Optional<String> execute(Build build, Parameters parameters, Console console)
            throws LifecycleExecutionException {
        ModulePreparation preparation = new ModulePreparation(build);
        if (preparation.passOver(parameters)) {
            return Optional.empty();
        }
        ModuleLayout layout = Layouts.of(build);
        Path root = ProjectRoot.of(build);
        ModuleRun run =
                new ModuleRun(
                        layout.baseDirectory(),
                        layout.buildDirectory(),
                        layout.sourceEncoding(),
                        new StoredRuns(root, build.notices()),
                        parameters.flag("telemetry"));
        // A build that stops before the run starts must not leave the last results to pass for its
        // own.
        run.discardResults();
        Format output = Format.parse(parameters.text("format").orElseThrow());
        return preparation
                .prepare(RunSettings.of(parameters, build))
                .flatMap(
                        request -> {
                            RunIdentity identity = Identities.of(build, parameters, request, root);
                            MutationRun mutation = new MutationRun(request, build.notices());
                            return run.execute(
                                            sink -> mutation.run(identity.stamping(sink)),
                                            Gate.of(request.threshold()),
                                            output,
                                            console)
                                    .failure();
                        });
    }
}
