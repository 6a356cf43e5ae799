package dev.mutastic.aggregator.merge;

import dev.mutastic.aggregator.store.OracleGraphFile;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.ModuleStart;
import dev.mutastic.events.OracleGraph;
import dev.mutastic.events.OracleTotals;
import dev.mutastic.events.OraclesFinished;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.model.SetupException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Streams that belong together, to be read as one run. It holds one event in memory at a time. */
public final class Merge {
    private final List<List<StoredStream>> builds;
    private final boolean ofShards;
    private final MergeProblems problems;

    /**
     * @param builds the streams of one build, or of each shard's
     */
    Merge(List<List<StoredStream>> builds, boolean ofShards, MergeProblems problems) {
        this.builds = builds;
        this.ofShards = ofShards;
        this.problems = problems;
    }

    /**
     * Gives a sink the events of the whole run.
     *
     * @param partial whether the build leaves out modules
     * @param asModule whether to write them as one module's own run, not as a reactor's
     * @throws SetupException before the last event, naming each part that is not whole
     */
    public void writeTo(EventSink sink, String project, boolean partial, boolean asModule) {
        List<ModuleStart> modules =
                builds.get(0).stream().flatMap(part -> part.modules().stream()).toList();
        boolean single = asModule && modules.size() == 1;
        sink.accept(opening(project, partial, modules, single));
        FileTotals files = new FileTotals();
        ShardUnion union = new ShardUnion();
        List<List<RunFinished>> endings = new ArrayList<>();
        for (List<StoredStream> build : builds) {
            List<RunFinished> ofBuild = new ArrayList<>();
            for (StoredStream part : build) {
                StreamCopy replay = new StreamCopy(part, ofShards ? files.before(sink) : sink);
                replay.run(problems).ifPresent(ofBuild::add);
                part.modules()
                        .forEach(
                                module ->
                                        union.add(module, replay.fingerprintsOf(module.module())));
            }
            endings.add(ofBuild);
        }
        problems.throwIfAny();
        List<RunFinished> wholes =
                endings.stream().map(parts -> new MergedEnd(parts).asModules()).toList();
        RunFinished finished = wholes.get(0);
        if (ofShards) {
            MergedEnd shards = new MergedEnd(wholes);
            finished = shards.asShards();
            union.check(Objects.requireNonNull(finished.get(RunFinished.MODULES)), problems);
            problems.throwIfAny();
            files.writeTo(sink, shards.tailThreshold());
        }
        OracleTotals oracles = finished.get(RunFinished.ORACLES);
        if (oracles != null) {
            graph(oracles).ifPresent(graph -> sink.accept(OraclesFinished.of(oracles, graph)));
        }
        sink.accept(single ? finished.with(RunFinished.MODULES, null) : finished);
    }

    /** Every shard grades all the tests, so the first that has its whole graph will do. */
    private Optional<OracleGraph> graph(OracleTotals totals) {
        for (List<StoredStream> build : builds) {
            List<OracleGraph> graphs =
                    build.stream()
                            .flatMap(
                                    part ->
                                            new OracleGraphFile(part.file().resolveSibling(""))
                                                    .read().stream())
                            .toList();
            OracleGraph graph = OracleGraph.merge(graphs);
            if (graph.tests().size() == totals.tests()) {
                return Optional.of(graph);
            }
        }
        return Optional.empty();
    }

    private RunStarted opening(
            String project, boolean partial, List<ModuleStart> modules, boolean single) {
        List<StoredStream> parts = builds.stream().flatMap(List::stream).toList();
        List<Integer> counts =
                parts.stream()
                        .flatMap(part -> Stream.ofNullable(part.started().get(RunStarted.MUTANTS)))
                        .toList();
        RunStarted started =
                MergedStart.early(project, partial, parts.get(0).started())
                        .with(
                                RunStarted.MUTANTS,
                                counts.size() == parts.size()
                                        ? counts.stream().reduce(0, Integer::sum)
                                        : null);
        List<ModuleStart> merged =
                ofShards ? modules.stream().map(ModuleStart::ofAllShards).toList() : modules;
        return single
                ? started.with(RunStarted.IDENTITY, merged.get(0).identity())
                        .with(RunStarted.SHARE, merged.get(0).share())
                : started.with(RunStarted.MODULES, merged)
                        .with(RunStarted.SHARE, MergedStart.shareOf(merged));
    }
}
