package dev.mutastic.maven;

import dev.mutastic.maven.describe.Sessions;
import dev.mutastic.maven.settings.Parameters;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Shows the most useful test to write next. Runs first if the results are missing or stale. */
@Mojo(name = "next", aggregator = true, threadSafe = true)
public final class NextMojo extends MutasticMojo {
    /** How many items to show, spread over methods and files. */
    @Parameter(property = "mutastic.top", defaultValue = "1")
    String top;

    @Override
    Optional<String> execute(Sessions sessions, Parameters parameters) {
        int count = parameters.wholeNumber("top", 1, Integer.MAX_VALUE).orElse(1);
        sessions.tell(session -> session.next(count));
        return Optional.empty();
    }
}
