package dev.mutastic.server.rpc;

import dev.mutastic.events.EventSink;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.server.live.LiveBuild;
import dev.mutastic.session.Session;
import dev.mutastic.session.project.CompileFailure;
import dev.mutastic.session.project.Output;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;

/** The build, for the length of one call of a client. */
public final class BuildCall {
    private static final int MOST_LINES = 40;

    private final LiveBuild build;
    private final BooleanSupplier cancelled;
    private final List<String> warnings = new CopyOnWriteArrayList<>();

    BuildCall(LiveBuild build, BooleanSupplier cancelled) {
        this.build = build;
        this.cancelled = cancelled;
    }

    /** See {@link LiveBuild#ask}. */
    public <T> T ask(Map<String, String> parameters, EventSink events, Function<Session, T> goal) {
        Notices notices =
                Notices.of(
                        build.notices()::info,
                        warning -> {
                            warnings.add(warning);
                            build.notices().warn(warning);
                        },
                        build.notices()::debug);
        checkWanted();
        return build.ask(
                parameters,
                tool -> Output.events(tool, events, notices),
                session -> {
                    // A call that was cancelled just before the build took it has not heard of
                    // that.
                    checkWanted();
                    return goal.apply(session);
                });
    }

    public ClientPaths paths() {
        return new ClientPaths(build.description());
    }

    public BuildTool tool() {
        return build.description().spelling();
    }

    public List<String> warnings() {
        return warnings.stream().distinct().toList();
    }

    /** Throws {@link CancellationException} if the client has given the call up. */
    public void checkWanted() {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException("The call was cancelled.");
        }
    }

    /** What to tell a client of a call that failed. It may quote the project. */
    public static List<String> explain(Throwable failure) {
        if (!(failure instanceof SetupException)) {
            return List.of(
                    "Mutastic itself failed: " + failure,
                    "The server's standard error has the details.");
        }
        String report = failure instanceof CompileFailure compiler ? compiler.report() : "";
        String message = String.valueOf(failure.getMessage());
        return Stream.concat(
                        message.lines(),
                        report.lines().filter(line -> !message.contains(line)).limit(MOST_LINES))
                .toList();
    }
}
