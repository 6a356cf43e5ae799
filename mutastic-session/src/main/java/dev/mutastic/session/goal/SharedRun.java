package dev.mutastic.session.goal;

import dev.mutastic.aggregator.MergedRun;
import dev.mutastic.aggregator.ReactorRun;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.core.project.ShutdownHook;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.session.job.Gates;
import dev.mutastic.session.job.ModuleJob;
import dev.mutastic.session.job.ResultFolders;
import dev.mutastic.session.job.UntilReported;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.project.SharedValues;
import dev.mutastic.session.settings.GoalContext;
import dev.mutastic.session.settings.SharedBudget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The build's one {@link ReactorRun}. A module that has another copy of our classes (see {@link
 * SharedValues}) hands its events over as lines of JSON.
 */
final class SharedRun {
    private static final String RUN = "run";

    private final GoalContext context;
    private final SharedValues shared;

    SharedRun(GoalContext context) {
        this.context = context;
        this.shared = context.project().shared();
    }

    /** The first call deletes the last merged results. */
    void begin(Predicate<String> due) {
        shared.value(
                RUN,
                () ->
                        create(
                                context.withCode().stream()
                                        .filter(module -> due.test(module.id()))
                                        .toList()));
    }

    void passOver(ProjectModule module) {
        passedOver().add(module.id());
        new SharedBudget(context).passOver(module);
    }

    /**
     * Gives what takes that back, and tells whether the JVM is ending. If so, it waits for the
     * reports.
     */
    BooleanSupplier reportOnShutdown() {
        ShutdownHook hook = onShutdown(shared.<Runnable>get("stop"), context.notices());
        return () -> {
            hook.close();
            return ShutdownHook.isShuttingDown();
        };
    }

    /** Has the work done if the JVM is told to end. */
    static ShutdownHook onShutdown(Runnable work, Notices notices) {
        return new ShutdownHook(
                () -> {
                    try {
                        if (ShutdownHook.isShuttingDown()) {
                            work.run();
                        }
                    } catch (SetupException e) {
                        notices.warn(String.valueOf(e.getMessage()));
                    }
                });
    }

    void execute(ModuleJob job) {
        if (shared.get(RUN) instanceof ReactorRun run) {
            run.execute(job.module().id(), job.files(), job::run);
            return;
        }
        BiConsumer<String, Consumer<Consumer<byte[]>>> owner = shared.get("execute");
        owner.accept(
                job.module().id(),
                lines -> job.run(event -> lines.accept(EventJson.toLine(event))));
    }

    /** Merges and judges. Gives the line to fail the build with, if any. */
    Optional<String> finish() {
        return UntilReported.get(shared.<Supplier<Optional<String>>>get("finish"));
    }

    private ReactorRun create(List<ProjectModule> due) {
        MergedRun merged = ResultFolders.merged(context, due);
        ReactorRun run =
                new ReactorRun(
                        merged,
                        Gates.of(context.project()),
                        context.formatOfRun(),
                        context.console());
        BiConsumer<String, Consumer<Consumer<byte[]>>> execute =
                (id, events) ->
                        run.execute(
                                id,
                                ResultFolders.run(
                                        context,
                                        due.stream()
                                                .filter(module -> module.id().equals(id))
                                                .findFirst()
                                                .orElseThrow(),
                                        merged.reports()),
                                sink -> events.accept(line -> forward(line, sink)));
        Supplier<Optional<String>> finish = () -> finish(run);
        shared.value("execute", () -> execute);
        shared.value("finish", () -> finish);
        Runnable stop =
                () -> {
                    passedOver().forEach(run::passOver);
                    run.stop();
                };
        shared.value("stop", () -> stop);
        context.withCode().stream()
                .filter(module -> due.stream().noneMatch(other -> other.id().equals(module.id())))
                .forEach(new SharedBudget(context)::passOver);
        return run;
    }

    private Optional<String> finish(ReactorRun run) {
        passedOver().forEach(run::passOver);
        try {
            return run.finish().flatMap(GateOutcome::failure);
        } catch (SetupException e) {
            return Optional.of(context.tool().explain(e));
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
