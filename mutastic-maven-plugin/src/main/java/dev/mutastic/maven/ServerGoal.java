package dev.mutastic.maven;

import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.describe.BuildDescriber;
import dev.mutastic.maven.describe.Sessions;
import dev.mutastic.maven.server.ServerJvm;
import dev.mutastic.maven.server.ServerProcess;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.session.project.CompileFailure;
import dev.mutastic.session.stored.BuildDescription;
import java.util.Optional;

/** Describes the build, and hands it to the server's process. */
final class ServerGoal {
    private ServerGoal() {}

    /**
     * Code that does not compile stops neither goal: the server compiles again when it is asked.
     */
    static Optional<String> run(String goal, Sessions sessions, Parameters parameters) {
        if (parameters.skipped()) {
            sessions.build().notices().info("Mutation testing is skipped.");
            return Optional.empty();
        }
        Build build = sessions.build();
        sessions.tell(session -> session.runInSteps().checkSettings());
        BuildDescription.EngineJvm jvm = ServerJvm.of(build);
        BuildDescriber describer = new BuildDescriber(build, parameters);
        try {
            describer.compile();
        } catch (CompileFailure failure) {
            build.notices().debug(String.valueOf(failure.getMessage()));
            build.notices()
                    .warn("The project does not compile yet. Mutastic goes on all the same.");
        }
        boolean events = parameters.text("format").filter("jsonl"::equalsIgnoreCase).isPresent();
        return new ServerProcess(build.notices(), MavenOutput.lines(events))
                .run(goal, describer.handover(jvm));
    }
}
