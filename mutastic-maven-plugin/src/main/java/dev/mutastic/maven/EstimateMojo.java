package dev.mutastic.maven;

import dev.mutastic.maven.describe.Sessions;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.session.Session;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Says how long run would take, and which classes and tests cost most. Tries only a few mutants.
 */
@Mojo(name = "estimate", aggregator = true, threadSafe = true)
public final class EstimateMojo extends MutasticMojo {
    @Override
    Optional<String> execute(Sessions sessions, Parameters parameters) {
        sessions.tell(Session::estimate);
        return Optional.empty();
    }
}
