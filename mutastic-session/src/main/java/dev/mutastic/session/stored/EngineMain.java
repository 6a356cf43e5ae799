package dev.mutastic.session.stored;

import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.session.Session;
import dev.mutastic.session.project.Output;
import dev.mutastic.session.project.Settings;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Optional;

/**
 * Does the goal in its one argument, for a front end that keeps the engine out of its own JVM. The
 * {@link FrontEndPipe} brings a {@link BuildDescription}.
 */
public final class EngineMain {
    private EngineMain() {}

    public static void main(String[] arguments) throws IOException {
        FrontEndPipe.serve(
                (json, out, log) -> run(arguments[0], BuildDescription.parse(json), out, log));
    }

    private static Optional<String> run(
            String goal, BuildDescription build, PrintStream out, Notices log) {
        Output output = Output.standard(build.spelling(), out, out, false, false, log);
        DescribedProject project = new DescribedProject(build, output.notices());
        try (Session session = Session.open(project, output)) {
            project.giveNotices();
            return ask(session, goal, project.current().settings());
        } catch (SetupException e) {
            return Optional.of(project.tool().explain(e));
        }
    }

    private static Optional<String> ask(Session session, String goal, Settings settings) {
        return switch (goal) {
            case "run" -> session.run();
            case "explain" -> session.explain(settings.list("id"));
            case "verify" -> session.verify(settings.list("id"));
            case "aggregate" -> session.aggregate(settings.text("fromShards"));
            case "review" -> session.review().flatMap(Session::failureOf);
            case "estimate" -> passing(session::estimate);
            case "baseline" -> passing(session::baseline);
            case "oracles" -> passing(session::oracles);
            case "next" ->
                    passing(
                            () ->
                                    session.next(
                                            settings.wholeNumber("top", 1, Integer.MAX_VALUE)
                                                    .orElse(1)));
            case "ignore" ->
                    passing(
                            () ->
                                    session.ignore(
                                            settings.list("id"),
                                            settings.text("reason").orElse(""),
                                            settings.flag("propose"),
                                            settings.flag("accept")));
            default -> throw new IllegalArgumentException(goal);
        };
    }

    private static Optional<String> passing(Runnable goal) {
        goal.run();
        return Optional.empty();
    }
}
