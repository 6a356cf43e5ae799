package dev.mutastic.aggregator;

import dev.mutastic.aggregator.gate.Outcome;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.merge.ReactorModule;
import dev.mutastic.core.event.RunIdentity;
import java.nio.file.Path;
import java.util.List;

/**
 * Several modules or shards as their user sees them: one stream, one set of reports, one verdict.
 *
 * @param project the name of the build's top project
 * @param root what the merged stream's source files are relative to
 * @param buildDirectory the top project's {@code target}; the files go in its folder {@code
 *     mutastic}. With several modules it should be none of theirs, or that module's own results are replaced.
 * @param modules those that are due to run, in the reactor's order; without aggregator poms
 * @param telemetry whether to write the timings' own files
 */
public record MergedRun(
        String project, Path root, Path buildDirectory, List<ReactorModule> modules, boolean telemetry) {
    /**
     * Merges the results that the modules left on disk.
     *
     * @param today what each module would run on now; none for a module that a run passes over
     * @throws SetupException naming each module whose results are missing, cut short or stale
     */
    public Outcome ofModules(List<RunIdentity> today, Gate gate, Format format, Console console) {
        throw new UnsupportedOperationException();
    }

    /**
     * Merges the shards whose streams lie anywhere under a folder. Nothing need be compiled.
     *
     * @throws SetupException naming each shard that is missing, repeated, cut short or foreign
     */
    public Outcome ofShards(Path folder, Gate gate, Format format, Console console) {
        throw new UnsupportedOperationException();
    }
}
