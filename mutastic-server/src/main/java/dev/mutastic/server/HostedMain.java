package dev.mutastic.server;

import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.server.build.Launcher;
import dev.mutastic.server.build.ToolBuild;
import dev.mutastic.server.watch.Watch;
import dev.mutastic.session.stored.FrontEndPipe;
import dev.mutastic.session.stored.ToolCommand.Handover;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Optional;

/**
 * Does the goal in its one argument, {@code watch} or {@code serve}, for the build tool that has
 * started it. The {@link FrontEndPipe} brings a {@link Handover}.
 */
public final class HostedMain {
    private HostedMain() {}

    public static void main(String[] arguments) throws IOException {
        System.setOut(System.err);
        FrontEndPipe.serve((json, out, log) -> run(arguments[0], Handover.parse(json), out, log));
    }

    private static Optional<String> run(
            String goal, Handover handover, PrintStream out, Notices log) {
        try {
            switch (goal) {
                case "serve" ->
                        Launcher.write(handover, System.getenv(), log).forEach(out::println);
                case "watch" ->
                        Serving.run(
                                ToolBuild.of(handover, log), log, build -> Watch.run(build, out));
                default -> throw new IllegalArgumentException(goal);
            }
            return Optional.empty();
        } catch (SetupException e) {
            return Optional.of(handover.build().spelling().explain(e));
        }
    }
}
