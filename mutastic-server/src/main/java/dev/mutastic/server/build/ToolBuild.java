package dev.mutastic.server.build;

import dev.mutastic.core.project.Cancellation;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.server.build.DescriptionFile.Stamped;
import dev.mutastic.session.stored.BuildDescription;
import dev.mutastic.session.stored.ToolCommand;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A build whose real tool is started whenever its description no longer holds. */
public final class ToolBuild implements StoredBuild, AutoCloseable {
    private final ToolRun tool;
    private final @Nullable DescriptionFile file;
    private final Notices notices;
    private final Cancellation closing = new Cancellation();
    private @Nullable Stamped last;

    private ToolBuild(
            ToolRun tool, @Nullable DescriptionFile file, @Nullable Stamped last, Notices notices) {
        this.tool = tool;
        this.file = file;
        this.last = last;
        this.notices = notices;
    }

    /** For a server that the build tool has started. Nothing is stored. */
    public static ToolBuild of(ToolCommand.Handover handover, Notices notices) {
        BuildDescription build = handover.build();
        ToolCommand command = handover.command();
        List<String> arguments = new ArrayList<>(command.arguments());
        build.repeated().values().forEach(typed -> arguments.add(typed.start() + typed.value()));
        return new ToolBuild(
                new ToolRun(command.with(arguments, command.environment()), build.engine()),
                null,
                new Stamped(build, BuildStamps.of(build, build.startedMillis())),
                notices);
    }

    /** For a server that a {@link Launcher} has started. */
    public static ToolBuild at(Path description, Map<String, String> environment, Notices notices) {
        StoredCommand command = StoredCommand.beside(description);
        DescriptionFile file = new DescriptionFile(description, command, environment);
        return new ToolBuild(
                new ToolRun(command.in(environment), command.engine()),
                file,
                file.read().orElse(null),
                notices);
    }

    @Override
    public synchronized BuildDescription current() {
        if (last != null) {
            BuildDescription build = last.build();
            Optional<Path> changed = last.stamps().changed(build);
            if (changed.isEmpty()) {
                return build;
            }
            notices.info(
                    build.spelling()
                            .say(
                                    "%s has changed, so {TOOL} runs again.",
                                    changed.get().startsWith(build.root())
                                            ? build.root().relativize(changed.get())
                                            : changed.get()));
        }
        return rebuild(new Cancellation());
    }

    @Override
    public synchronized BuildDescription rebuild(Cancellation cancellation) {
        long started = System.currentTimeMillis();
        Cancellation either = new Cancellation();
        List<Runnable> registrations =
                List.of(closing.register(either::cancel), cancellation.register(either::cancel));
        try {
            BuildDescription build = tool.describe(either);
            Stamped stamped = new Stamped(build, BuildStamps.of(build, started));
            last = stamped;
            store(stamped);
            return build;
        } finally {
            registrations.forEach(Runnable::run);
        }
    }

    /** From any thread. Ends the build tool if it runs, and starts it no more. */
    @Override
    public void close() {
        closing.cancel();
    }

    private void store(Stamped stamped) {
        try {
            if (file != null) {
                file.write(stamped);
            }
        } catch (SetupException e) {
            // Only the next start is slower for it.
            notices.warn(String.valueOf(e.getMessage()));
        }
    }
}
