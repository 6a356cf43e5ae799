package dev.mutastic.maven;

import dev.mutastic.maven.describe.Sessions;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.session.Session;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Mojo;

/** Grades every test's assertions. It compiles, but runs no test and no mutant. */
@Mojo(name = "oracles", aggregator = true, threadSafe = true)
public final class OraclesMojo extends MutasticMojo {
    @Override
    Optional<String> execute(Sessions sessions, Parameters parameters) {
        sessions.tell(Session::oracles);
        return Optional.empty();
    }
}
