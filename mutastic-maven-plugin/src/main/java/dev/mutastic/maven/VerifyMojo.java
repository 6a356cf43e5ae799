package dev.mutastic.maven;

import dev.mutastic.maven.describe.Sessions;
import dev.mutastic.maven.settings.Parameters;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Proves a fix: passes only if the tests pass unmutated, and catch every mutant in id, repeatably.
 */
@Mojo(name = "verify", aggregator = true, threadSafe = true)
public final class VerifyMojo extends MutasticMojo {
    @Override
    Optional<String> execute(Sessions sessions, Parameters parameters) {
        return sessions.ask(session -> session.verify(parameters.list("id")));
    }
}
