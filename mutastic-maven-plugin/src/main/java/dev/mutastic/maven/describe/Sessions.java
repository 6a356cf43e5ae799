package dev.mutastic.maven.describe;

import dev.mutastic.maven.build.Build;
import dev.mutastic.session.Session;
import dev.mutastic.session.project.Output;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Opens a session on the build for each question, since some are asked after their goal has ended.
 */
public record Sessions(Build build, Output output) {
    public <T> T ask(Function<Session, T> goal) {
        try (Session session = Session.open(new MavenBuild(build), output)) {
            return goal.apply(session);
        }
    }

    public void tell(Consumer<Session> goal) {
        try (Session session = Session.open(new MavenBuild(build), output)) {
            goal.accept(session);
        }
    }
}
