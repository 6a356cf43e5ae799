package dev.mutastic.aggregator;

import dev.mutastic.aggregator.gate.Outcome;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.core.event.EventSink;
import java.util.Optional;
import java.util.function.Consumer;

/** The run of a whole reactor while it lasts. One for the build; its modules may run side by side. */
public final class ReactorRun {
    /** Deletes the last merged files, so that nobody takes them for those of a build that fails. */
    public ReactorRun(MergedRun merged, Gate gate, Format format, Console console) {}

    /**
     * Shows and stores one module's run. No gate fails here: the verdict waits for {@link #finish}.
     *
     * @param module the id of one of the merged run's modules
     * @param events gives a sink the events of the module's whole run
     */
    public void execute(String module, ModuleRun run, Consumer<EventSink> events) {
        throw new UnsupportedOperationException();
    }

    /** Says that a module that was due has no run, because it is skipped or has no classes. */
    public void passOver(String module) {
        throw new UnsupportedOperationException();
    }

    /**
     * Merges, reports and judges.
     *
     * @return empty if every module was passed over
     * @throws SetupException naming the modules that were due, and neither finished nor were passed over
     */
    public Optional<Outcome> finish() {
        throw new UnsupportedOperationException();
    }
}
