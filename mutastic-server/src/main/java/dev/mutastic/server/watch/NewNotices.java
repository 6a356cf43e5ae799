package dev.mutastic.server.watch;

import dev.mutastic.events.model.Notices;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Leaves out the notices that the run before gave too. */
final class NewNotices implements Notices {
    private final Notices log;
    private Set<String> last = Set.of();
    private Set<String> given = new HashSet<>();

    NewNotices(Notices log) {
        this.log = log;
    }

    synchronized void runFinished() {
        last = given;
        given = new HashSet<>();
    }

    @Override
    public void info(String message) {
        give(message, log::info);
    }

    @Override
    public void warn(String message) {
        give(message, log::warn);
    }

    @Override
    public void debug(String message) {
        log.debug(message);
    }

    private synchronized void give(String message, Consumer<String> level) {
        if (given.add(message) && !last.contains(message)) {
            level.accept(message);
        }
    }
}
