package dev.mutastic.aggregator.merge;

import dev.mutastic.aggregator.store.RunRecorder;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.Share;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The project here, in which streams are found and merged.
 *
 * @param root what a merged stream's files are relative to
 * @param names how messages spell a path
 */
public record StreamFinder(Path root, List<ReactorModule> modules, Function<Path, String> names) {
    /**
     * The streams that the modules' runs left.
     *
     * @param expected what each must have run on; none for a module that has no run
     * @param shardAllowed whether they may be one shard's, which no gate judges
     * @throws SetupException naming each module whose results are missing, damaged or stale
     */
    public Merge modulesOnDisk(List<RunIdentity> expected, boolean shardAllowed) {
        MergeProblems problems = MergeProblems.ofModules();
        Map<String, RunIdentity> byModule = new HashMap<>();
        expected.forEach(identity -> byModule.put(identity.module(), identity));
        List<StoredStream> parts = new ArrayList<>();
        for (ReactorModule module : modules) {
            RunIdentity identity = byModule.get(module.id());
            if (identity == null) {
                continue;
            }
            Path file = module.results().resolve(RunRecorder.FILE_NAME);
            String name = module.id() + " (" + names.apply(file) + ")";
            if (!Files.exists(file)) {
                problems.add(
                        name + " is missing: the module has not run, or its run did not finish.");
                continue;
            }
            try {
                RunStarted started = StoredStream.startOf(file);
                unfit(started, identity, shardAllowed)
                        .ifPresent(why -> problems.add(name + " " + why));
                parts.add(new StoredStream(file, name, started, Rebase.of(module, root)));
            } catch (IOException e) {
                problems.add(name + " " + e.getMessage() + ".");
            }
        }
        if (expected.isEmpty()) {
            problems.add("No module of this build has classes to mutate.");
        }
        problems.throwIfAny();
        return new Merge(List.of(parts), false, problems);
    }

    /**
     * The shards under a folder.
     *
     * @param output the merged stream's own file, which may lie in that folder
     * @throws SetupException naming each shard that is missing, repeated, damaged or foreign
     */
    public Merge shardsIn(Path folder, Path output) {
        MergeProblems problems = MergeProblems.ofShards(names.apply(folder));
        List<ShardStreams> found = new ShardSearch(this, problems).in(folder, output);
        return new Merge(
                new ShardCheck(problems).wholeRun(found).stream().map(ShardStreams::parts).toList(),
                true,
                problems);
    }

    /** Whether a file is a shard's stream, which only running that shard again could bring back. */
    public static boolean isShard(Path file) {
        try {
            return StoredStream.startOf(file).get(RunStarted.SHARE) != null;
        } catch (IOException e) {
            return false;
        }
    }

    private static Optional<String> unfit(
            RunStarted started, RunIdentity expected, boolean shardAllowed) {
        RunIdentity found = started.get(RunStarted.IDENTITY);
        if (found == null || !found.module().equals(expected.module())) {
            return Optional.of("is foreign: it is not this module's own run.");
        }
        Share share = started.get(RunStarted.SHARE);
        if (share != null && !shardAllowed) {
            return Optional.of(
                    "is only shard %s/%s. To merge shards, set mutastic.fromShards."
                            .formatted(share.number(), share.of()));
        }
        List<String> differences = Differences.of(found, expected);
        return differences.isEmpty()
                ? Optional.empty()
                : Optional.of("is stale: it ran with " + String.join(", and ", differences) + ".");
    }
}
