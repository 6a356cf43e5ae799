package dev.mutastic.maven;

import dev.mutastic.aggregator.Reports;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.job.ModulePreparation;
import dev.mutastic.maven.job.ReactorTurn;
import dev.mutastic.maven.job.SoloRun;
import dev.mutastic.maven.reactor.ResultFolders;
import dev.mutastic.maven.settings.Parameters;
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
        if (Modules.isReactor(build.session())) {
            return new ReactorTurn(build, parameters, console).take();
        }
        if (new ModulePreparation(build).passOver(parameters)) {
            return Optional.empty();
        }
        // A build that stops before the run starts must not leave the last results to pass for its
        // own.
        ResultFolders.run(build, build.project(), Reports.NONE).discardResults();
        return SoloRun.take(build, parameters, console);
    }
}
