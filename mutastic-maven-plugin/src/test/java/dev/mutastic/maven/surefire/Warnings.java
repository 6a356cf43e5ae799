package dev.mutastic.maven.surefire;

import dev.mutastic.events.model.Notices;
import java.util.List;

/** Keeps the warnings. */
record Warnings(List<String> warnings) implements Notices {
    @Override
    public void info(String message) {}

    @Override
    public void warn(String message) {
        warnings.add(message);
    }

    @Override
    public void debug(String message) {}
}
