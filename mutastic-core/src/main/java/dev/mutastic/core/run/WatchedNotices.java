package dev.mutastic.core.run;

import dev.mutastic.events.model.Notices;

/** Notes whether advice gave a warning, since what it then left undone is worth another try. */
final class WatchedNotices implements Notices {
    private final Notices notices;
    private volatile boolean warned;

    WatchedNotices(Notices notices) {
        this.notices = notices;
    }

    boolean warned() {
        return warned;
    }

    @Override
    public void info(String message) {
        notices.info(message);
    }

    @Override
    public void warn(String message) {
        warned = true;
        notices.warn(message);
    }

    @Override
    public void debug(String message) {
        notices.debug(message);
    }
}
