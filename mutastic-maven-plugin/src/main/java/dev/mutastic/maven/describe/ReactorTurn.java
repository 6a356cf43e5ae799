package dev.mutastic.maven.describe;

import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.Shared;
import dev.mutastic.maven.build.TestClassPath;
import dev.mutastic.maven.reactor.BuildEnd;
import dev.mutastic.maven.reactor.Publishing;
import dev.mutastic.maven.reactor.TestsFromModules;
import dev.mutastic.maven.reactor.Turns;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.session.project.SharedValues;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.BuildSuccess;
import org.apache.maven.project.MavenProject;

/** The {@code run} goal in one module of a reactor. The last module to finish gives the verdict. */
public final class ReactorTurn {
    private final Build build;
    private final Parameters parameters;
    private final Sessions sessions;
    private final SharedValues shared;

    private final Turns turns;

    public ReactorTurn(Sessions sessions, Parameters parameters) {
        this.build = sessions.build();
        this.parameters = parameters;
        this.sessions = sessions;
        this.shared = Shared.of(build.session());

        this.turns = Turns.of(build);
    }

    /** Gives the line to fail the build with, if any. */
    public Optional<String> take() {
        String module = Modules.id(build.project());
        if (!parameters.skipped()) {
            shared.once("begun", this::begin);
        }
        // The merged run has one place for a module, which its last execution takes.
        boolean counts = turns.left(module) == 1;
        if (sessions.ask(session -> session.runInSteps().takesPart())) {
            if (counts) {
                runOrWait();
            } else {
                Optional<String> failure = sessions.ask(session -> session.runInSteps().runAlone());
                if (failure.isPresent()) {
                    return failure;
                }
            }
        } else if (counts && Modules.hasCode(build.project())) {
            sessions.tell(session -> session.runInSteps().passOver());
        }
        return turns.finish(module) && shared.has("begun") && !awaitsOthers()
                ? conclude()
                : Optional.empty();
    }

    private void begin() {
        sessions.tell(session -> session.runInSteps().begin(turns::isDue));
        BooleanSupplier stopped = sessions.ask(session -> session.runInSteps().reportOnShutdown());
        // Maven closes our class loader after this, so it has to wait for the reports of a stopped
        // run.
        BuildEnd.then(
                build.session(), () -> stopped.getAsBoolean() ? Optional.empty() : lastWord());
        Publishing.warn(build);
        MavenProject top = Modules.top(build.session());
        if (Modules.goals(build.session()).contains("clean")) {
            // An aggregator that is no parent is built last, and its clean would take the reports.
            await(top);
        }
    }

    private void runOrWait() {
        List<MavenProject> testsFrom = TestsFromModules.of(build, parameters).modules();
        if (testsFrom.isEmpty()) {
            runMutants(build);
            return;
        }
        sessions.tell(session -> session.runInSteps().checkSettings());
        Build later = TestClassPath.resolve(build);
        testsFrom.forEach(this::await);
        build.notices()
                .info(
                        "The mutants of %s wait for the tests of %s."
                                .formatted(
                                        build.project().getArtifactId(),
                                        testsFrom.stream()
                                                .map(MavenProject::getArtifactId)
                                                .collect(Collectors.joining(", "))));
        waiting()
                .add(
                        () -> {
                            try {
                                runMutants(later);
                                return Optional.empty();
                            } catch (SetupException e) {
                                return Optional.of(
                                        "In %s: %s"
                                                .formatted(
                                                        later.project().getArtifactId(),
                                                        e.getMessage()));
                            }
                        });
    }

    private void runMutants(Build module) {
        new Sessions(module, sessions.output()).tell(session -> session.runInSteps().run());
    }

    /** They run one by one at the end, when nothing else runs the tests that they borrow. */
    private Queue<Supplier<Optional<String>>> waiting() {
        return shared.value("waiting", ConcurrentLinkedQueue::new);
    }

    /** A module that never runs this goal can only be waited for until the build ends. */
    private void await(MavenProject other) {
        if (!turns.isDue(Modules.id(other))) {
            shared.set("awaited").add(Modules.id(other));
        }
    }

    private boolean awaitsOthers() {
        return !unbuilt().isEmpty();
    }

    private List<String> unbuilt() {
        return build.session().getProjects().stream()
                .filter(
                        other ->
                                !(build.session().getResult().getBuildSummary(other)
                                        instanceof BuildSuccess))
                .map(Modules::id)
                .filter(shared.set("awaited")::contains)
                .toList();
    }

    private Optional<String> conclude() {
        shared.value("concluded", () -> true);
        for (Supplier<Optional<String>> module : waiting()) {
            Optional<String> failure = module.get();
            if (failure.isPresent()) {
                return failure;
            }
        }
        return sessions.ask(session -> session.runInSteps().finish());
    }

    private Optional<String> lastWord() {
        if (shared.has("concluded")) {
            return Optional.empty();
        }
        List<String> missing =
                Stream.concat(turns.unfinished().stream(), unbuilt().stream()).toList();
        if (missing.isEmpty()) {
            return conclude();
        }
        String incomplete =
                "The mutation results are incomplete, so there is no verdict and no merged report: %s did not finish.\nMend the build, then run it again from the start; after -rf, mutastic:aggregate gives the whole verdict."
                        .formatted(String.join(", ", missing));
        return Optional.of(incomplete);
    }
}
