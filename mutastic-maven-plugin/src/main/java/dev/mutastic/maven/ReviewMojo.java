package dev.mutastic.maven;

import dev.mutastic.maven.describe.Sessions;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.session.Session;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Says whether a change is done: compiles it, runs the tests that it affects, and mutates it. */
@Mojo(name = "review", aggregator = true, threadSafe = true)
public final class ReviewMojo extends MutasticMojo {
    /** Mutate the changed source files. With false, only those of a significant change. */
    @Parameter(property = "mutastic.includeMutation", defaultValue = "true")
    String includeMutation;

    /** Write review.md, for a pull request. */
    @Parameter(property = "mutastic.includePacket", defaultValue = "false")
    String includePacket;

    /** low only compiles, medium also runs tests, and high also runs mutants. */
    @Parameter(property = "mutastic.maxCost", defaultValue = "high")
    String maxCost;

    /** The score, a whole percentage, that the changed source files must reach together. */
    @Parameter(property = "mutastic.gate", defaultValue = "70")
    String gate;

    /** Only show which stages would run. */
    @Parameter(property = "mutastic.dryRun", defaultValue = "false")
    String dryRun;

    /** Forget earlier reviews, and start over. */
    @Parameter(property = "mutastic.reset", defaultValue = "false")
    String reset;

    @Override
    Optional<String> execute(Sessions sessions, Parameters parameters) {
        return sessions.ask(session -> session.review().flatMap(Session::failureOf));
    }
}
