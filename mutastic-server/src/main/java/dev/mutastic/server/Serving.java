package dev.mutastic.server;

import dev.mutastic.core.project.ShutdownHook;
import dev.mutastic.events.model.Notices;
import dev.mutastic.server.build.ToolBuild;
import dev.mutastic.server.live.LiveBuild;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** Keeps a build live for as long as some work lasts, or until the JVM is told to end. */
final class Serving {
    private Serving() {}

    /** Either way, the build tool and the workers have then ended, and the files are put back. */
    static void run(ToolBuild stored, Notices notices, Consumer<LiveBuild> work) {
        LiveBuild build = new LiveBuild(stored, notices);
        ShutdownHook end =
                new ShutdownHook(
                        () -> {
                            // First, as the build waits for a call that may wait for the tool.
                            stored.close();
                            build.close();
                        });
        try {
            work.accept(build);
        } catch (CancellationException stopped) {
            // Only the end of the JVM cancels all of the work.
        } finally {
            end.close();
        }
    }
}
