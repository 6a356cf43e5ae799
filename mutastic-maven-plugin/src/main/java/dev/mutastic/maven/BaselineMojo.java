package dev.mutastic.maven;

import dev.mutastic.maven.describe.Sessions;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.session.Session;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Records the mutants that no test catches in .mutastic/baseline.yaml, for failOnNew. Runs first if
 * the results are missing or stale.
 */
@Mojo(name = "baseline", aggregator = true, threadSafe = true)
public final class BaselineMojo extends MutasticMojo {
    @Override
    Optional<String> execute(Sessions sessions, Parameters parameters) {
        sessions.tell(Session::baseline);
        return Optional.empty();
    }
}
