package dev.mutastic.maven;

import dev.mutastic.maven.describe.Sessions;
import dev.mutastic.maven.settings.Parameters;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Merges finished modules, or shards, into one verdict and one set of reports. Runs no test. */
@Mojo(name = "aggregate", aggregator = true, threadSafe = true)
public final class AggregateMojo extends MutasticMojo {
    /** A folder that is searched for the streams of shards, to merge those. */
    @Parameter(property = "mutastic.fromShards")
    String fromShards;

    @Override
    Optional<String> execute(Sessions sessions, Parameters parameters) {
        return sessions.ask(session -> session.aggregate(parameters.text("fromShards")));
    }
}
