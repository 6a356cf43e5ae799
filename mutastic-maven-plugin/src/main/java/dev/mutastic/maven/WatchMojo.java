package dev.mutastic.maven;

import dev.mutastic.maven.describe.Sessions;
import dev.mutastic.maven.settings.Parameters;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Mojo;

/** Stays up, and after each saved edit shows which verdicts changed. Ctrl-C ends it. */
@Mojo(name = "watch", aggregator = true, threadSafe = true)
public final class WatchMojo extends MutasticMojo {
    @Override
    Optional<String> execute(Sessions sessions, Parameters parameters) {
        return ServerGoal.run("watch", sessions, parameters);
    }
}
