package dev.mutastic.maven;

import dev.mutastic.maven.describe.Sessions;
import dev.mutastic.maven.settings.Parameters;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Mojo;

/** Replays the mutant id alone, and says what it is and how the tests answer it. */
@Mojo(name = "explain", aggregator = true, threadSafe = true)
public final class ExplainMojo extends MutasticMojo {
    @Override
    Optional<String> execute(Sessions sessions, Parameters parameters) {
        return sessions.ask(session -> session.explain(parameters.list("id")));
    }
}
