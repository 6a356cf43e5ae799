package dev.mutastic.core.testing;

import dev.mutastic.events.model.Notices;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps what a run says, for a test to read. */
public class KeptNotices implements Notices {
    public final List<String> infos = new CopyOnWriteArrayList<>();
    public final List<String> warnings = new CopyOnWriteArrayList<>();
    public final List<String> details = new CopyOnWriteArrayList<>();

    @Override
    public void info(String message) {
        infos.add(message);
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
    }

    @Override
    public void debug(String message) {
        details.add(message);
    }
}
