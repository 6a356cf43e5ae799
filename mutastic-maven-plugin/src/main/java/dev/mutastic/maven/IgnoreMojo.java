package dev.mutastic.maven;

import dev.mutastic.maven.describe.Sessions;
import dev.mutastic.maven.settings.Parameters;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Records in .mutastic/ignores.yaml why no test need catch a mutant; or proposes that, or accepts a
 * proposal. Runs no test.
 */
@Mojo(name = "ignore", aggregator = true, threadSafe = true)
public final class IgnoreMojo extends MutasticMojo {
    @Override
    Optional<String> execute(Sessions sessions, Parameters parameters) {
        sessions.tell(
                session ->
                        session.ignore(
                                parameters.list("id"),
                                parameters.text("reason").orElse(""),
                                parameters.flag("propose"),
                                parameters.flag("accept")));
        return Optional.empty();
    }
}
