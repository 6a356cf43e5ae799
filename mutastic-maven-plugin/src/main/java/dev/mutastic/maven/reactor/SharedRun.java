package dev.mutastic.maven.reactor;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.MergedRun;
import dev.mutastic.aggregator.ModuleRun;
import dev.mutastic.aggregator.ReactorRun;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.Shared;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.maven.project.MavenProject;

/**
 * The build's one {@link ReactorRun}. A module that has another copy of our classes (see {@link
 * Shared}) hands its events over as lines of JSON.
 */
public final class SharedRun {
    private static final String RUN = "run";

    private final Build build;
    private final Shared shared;

    public SharedRun(Build build) {
        this.build = build;
        this.shared = new Shared(build.session());
    }

    /** The first call deletes the last merged results. */
    public void begin(Console console) {
        shared.value(RUN, () -> create(console));
    }

    /** False while every module so far was skipped. */
    public boolean hasBegun() {
        return shared.has(RUN);
    }

    public void passOver() {
        passedOver().add(Modules.id(build.project()));
    }

    public void execute(ModuleRun files, Consumer<EventSink> events) {
        if (shared.get(RUN) instanceof ReactorRun run) {
            run.execute(Modules.id(build.project()), files, events);
            return;
        }
        BiConsumer<MavenProject, Consumer<Consumer<byte[]>>> owner = shared.get("execute");
        owner.accept(
                build.project(),
                lines -> events.accept(event -> lines.accept(EventJson.toLine(event))));
    }

    /** Merges and judges. Gives the line to fail the build with, if any. */
    public Optional<String> finish() {
        return shared.<Supplier<Optional<String>>>get("finish").get();
    }

    private ReactorRun create(Console console) {
        Turns turns = Turns.of(build);
        List<MavenProject> due =
                build.session().getProjects().stream()
                        .filter(
                                module ->
                                        Modules.hasCode(module) && turns.isDue(Modules.id(module)))
                        .toList();
        MergedRun merged = ResultFolders.merged(build, due);
        Format format =
                Format.parse(
                        Gates.deciding(build, "format", "human").text("format").orElse("human"));
        ReactorRun run = new ReactorRun(merged, Gates.of(build), format, console);
        BiConsumer<MavenProject, Consumer<Consumer<byte[]>>> execute =
                (module, events) ->
                        run.execute(
                                Modules.id(module),
                                ResultFolders.run(build, module, merged.reports()),
                                sink -> events.accept(line -> forward(line, sink)));
        Supplier<Optional<String>> finish = () -> finish(run);
        shared.value("execute", () -> execute);
        shared.value("finish", () -> finish);
        return run;
    }

    private Optional<String> finish(ReactorRun run) {
        passedOver().forEach(run::passOver);
        try {
            return run.finish().flatMap(GateOutcome::failure);
        } catch (SetupException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    private static void forward(byte[] line, EventSink sink) {
        try {
            sink.accept(Objects.requireNonNull(EventJson.fromLine(line)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Set<String> passedOver() {
        return shared.set("passed over");
    }
}
