package dev.mutastic.aggregator;

import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.console.View;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.aggregator.gate.Rule;
import dev.mutastic.aggregator.history.BroadTests;
import dev.mutastic.aggregator.merge.Merge;
import dev.mutastic.aggregator.merge.ReactorModule;
import dev.mutastic.aggregator.merge.Rebase;
import dev.mutastic.aggregator.merge.StreamFinder;
import dev.mutastic.aggregator.store.RunRecorder;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.model.SetupException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Several modules or shards as their user sees them: one stream, one set of reports, one verdict.
 *
 * @param project the name of the build's top project
 * @param root what the merged stream's source files are relative to
 * @param buildDirectory the top project's {@code target}; the files go in its folder {@code
 *     mutastic}. With several modules it should be none of theirs, or that module's own results are
 *     replaced.
 * @param modules those that are due to run, in the reactor's order; without aggregator poms
 * @param partial whether the build leaves out a module of the top project, as {@code -pl} does
 */
public record MergedRun(
        String project,
        Path root,
        Path buildDirectory,
        List<ReactorModule> modules,
        boolean partial,
        Reports reports) {
    /**
     * Merges the results that the modules left on disk.
     *
     * @param today what each module would run on now; none for a module that a run passes over
     * @throws SetupException naming each module whose results are missing, cut short or stale
     */
    public GateOutcome ofModules(
            List<RunIdentity> today, Gate gate, Format format, Console console) {
        if (!inAModule()) {
            discardResults();
        }
        Merge merge = checkout(console).modulesOnDisk(today, false);
        return publish(
                merge,
                UnaryOperator.identity(),
                gate::judge,
                format.view(console, sources()),
                console);
    }

    /**
     * Merges the shards whose streams lie anywhere under a folder. Nothing need be compiled.
     *
     * @throws SetupException naming each shard that is missing, repeated, cut short or foreign
     */
    public GateOutcome ofShards(Path folder, Gate gate, Format format, Console console) {
        Path output = results().resolve(RunRecorder.FILE_NAME);
        if (!StreamFinder.isShard(output)) {
            discardResults();
        }
        Merge merge = checkout(console).shardsIn(folder, output);
        BroadTests broad = new BroadTests();
        return publish(
                merge,
                sink ->
                        event -> {
                            broad.accept(event);
                            sink.accept(event);
                        },
                (run, tool) -> gate.judge(broad.addTo(run), tool),
                format.view(console, sources()),
                console);
    }

    GateOutcome publish(
            Merge merge, UnaryOperator<EventSink> watch, Rule gate, View view, Console console) {
        return publication()
                .publish(
                        sink -> merge.writeTo(watch.apply(sink), project, partial, single()),
                        gate,
                        view,
                        console,
                        run -> {});
    }

    /** Deletes the last merged files, so that nobody takes them for those of a build that fails. */
    public void discardResults() {
        publication().discard();
    }

    /** What takes a module's events into the merged stream. */
    public Rebase rebaseOf(String module) {
        return modules.stream()
                .filter(due -> due.id().equals(module))
                .findFirst()
                .map(due -> Rebase.of(due, base()))
                .orElseThrow(() -> new IllegalArgumentException(module + " is not due to run"));
    }

    StreamFinder checkout(Console console) {
        return new StreamFinder(base(), modules, console::nameOf);
    }

    /** The files of a build of one module are relative to that module, as in its own run. */
    Path base() {
        return single() ? modules.get(0).baseDirectory() : root;
    }

    private boolean single() {
        return modules.size() == 1 && inAModule();
    }

    private boolean inAModule() {
        return modules.stream().map(ReactorModule::results).anyMatch(results()::equals);
    }

    private Path results() {
        return buildDirectory.resolve("mutastic").toAbsolutePath().normalize();
    }

    private Publication publication() {
        return new Publication(results(), root, sources(), reports);
    }

    /** The sources, by the names that a merged stream gives them. */
    public Sources sources() {
        return ReactorModule.sourcesOf(modules, base());
    }
}
