package dev.mutastic.maven.build;

import dev.mutastic.events.model.Notices;
import org.apache.maven.plugin.logging.Log;

/** Sends notices to Maven's log. */
public record LogNotices(Log log) implements Notices {
    @Override
    public void info(String message) {
        log.info(message);
    }

    @Override
    public void warn(String message) {
        log.warn(message);
    }

    @Override
    public void debug(String message) {
        log.debug(message);
    }
}
