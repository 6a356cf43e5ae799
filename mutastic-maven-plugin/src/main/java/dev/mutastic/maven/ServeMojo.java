package dev.mutastic.maven;

import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.maven.describe.BuildDescriber;
import dev.mutastic.maven.describe.Sessions;
import dev.mutastic.maven.server.ServerJvm;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.session.stored.ToolCommand;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Writes the launcher .mutastic/state/serve, and prints the lines to paste into an editor's or a
 * coding agent's settings.
 */
@Mojo(name = "serve", aggregator = true, threadSafe = true)
public final class ServeMojo extends MutasticMojo {
    @Override
    Optional<String> execute(Sessions sessions, Parameters parameters) {
        String target = System.getenv(ToolCommand.TARGET);
        if (target == null) {
            return ServerGoal.run("serve", sessions, parameters);
        }
        // A server that is up has started this build, and wants only the description.
        BuildDescriber describer = new BuildDescriber(sessions.build(), parameters);
        describer.compile();
        ToolCommand.Handover handover = describer.handover(ServerJvm.of(sessions.build()));
        AtomicFile.write(
                Path.of(target),
                file -> file.write(handover.json().getBytes(StandardCharsets.UTF_8)));
        return Optional.empty();
    }
}
