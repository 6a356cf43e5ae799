package dev.mutastic.maven;

import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.describe.ReactorTurn;
import dev.mutastic.maven.describe.Sessions;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.session.Session;
import java.util.Optional;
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
    Optional<String> execute(Sessions sessions, Parameters parameters) {
        return Modules.isReactor(sessions.build().session())
                ? new ReactorTurn(sessions, parameters).take()
                : sessions.ask(Session::run);
    }
}
