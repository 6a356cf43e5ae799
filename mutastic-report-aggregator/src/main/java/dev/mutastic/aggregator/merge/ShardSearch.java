package dev.mutastic.aggregator.merge;

import dev.mutastic.aggregator.store.RunRecorder;
import dev.mutastic.events.ModuleStart;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.Share;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the shards under a folder, however their files were uploaded and unpacked. */
final class ShardSearch {
    private record Slot(int number, int of) {}

    private final StreamFinder checkout;
    private final MergeProblems problems;
    private final Map<String, ReactorModule> known = new HashMap<>();
    private final Map<Slot, List<StoredStream>> bySlot = new LinkedHashMap<>();

    ShardSearch(StreamFinder checkout, MergeProblems problems) {
        this.checkout = checkout;
        this.problems = problems;
        checkout.modules().forEach(module -> known.put(module.id(), module));
    }

    List<ShardStreams> in(Path folder, Path output) {
        for (Path file : streamsIn(folder)) {
            open(file, file.toAbsolutePath().normalize().equals(output));
        }
        List<ShardStreams> shards = new ArrayList<>();
        bySlot.forEach((slot, parts) -> shards.addAll(shardsOf(slot, parts)));
        shards.sort(Comparator.comparingInt(ShardStreams::number));
        return shards;
    }

    private List<Path> streamsIn(Path folder) {
        String name = checkout.names().apply(folder);
        if (!Files.isDirectory(folder)) {
            throw new SetupException(
                    "Cannot merge the shards: %s is not a folder.\nSet mutastic.fromShards to the folder that holds each shard's events.jsonl."
                            .formatted(name));
        }
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(
                            file -> file.toString().endsWith(".jsonl") && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new SetupException(
                    "Cannot search %s for shards: %s.\nCheck that all of the folder can be read."
                            .formatted(name, e),
                    e);
        }
    }

    private void open(Path file, boolean isOutput) {
        String path = checkout.names().apply(file);
        RunStarted started;
        try {
            started = StoredStream.startOf(file);
        } catch (IOException e) {
            // A file of another name may be some other tool's.
            if (!isOutput && file.endsWith(RunRecorder.FILE_NAME)) {
                problems.add(path + " " + e.getMessage() + ".");
            }
            return;
        }
        Share share = started.get(RunStarted.SHARE);
        if (share == null) {
            if (!isOutput) {
                problems.add(
                        path
                                + " is foreign: it is not a shard, since it ran without mutastic.shard.");
            }
            return;
        }
        String name = "Shard %s/%s (%s)".formatted(share.number(), share.of(), path);
        List<ModuleStart> modules = StoredStream.modulesOf(started);
        if (isOutput) {
            problems.add(name + " lies where the merged stream goes. Move it to another folder.");
        } else if (share.number() < 1 || share.number() > share.of() || modules.isEmpty()) {
            problems.add(name + " is damaged: it does not say what it is a shard of.");
        }
        if (!modules.isEmpty()) {
            ReactorModule own =
                    started.get(RunStarted.IDENTITY) == null
                            ? null
                            : known.get(modules.get(0).module());
            bySlot.computeIfAbsent(new Slot(share.number(), share.of()), slot -> new ArrayList<>())
                    .add(
                            new StoredStream(
                                    file,
                                    name,
                                    started,
                                    own == null ? null : Rebase.of(own, checkout.root())));
        }
    }

    /** More than one if the number is repeated. */
    private List<ShardStreams> shardsOf(Slot slot, List<StoredStream> parts) {
        List<StoredStream> builds =
                parts.stream()
                        .filter(part -> part.started().get(RunStarted.IDENTITY) == null)
                        .toList();
        List<List<StoredStream>> shards = new ArrayList<>();
        Set<ModuleStart> inABuild = new HashSet<>();
        for (StoredStream build : builds) {
            shards.add(List.of(build));
            inABuild.addAll(build.modules());
            if (!known.isEmpty()
                    && build.modules().stream()
                            .map(ModuleStart::module)
                            .noneMatch(known::containsKey)) {
                problems.add(build.name() + " is foreign: none of its modules is in this build.");
            }
        }
        List<StoredStream> loose = new ArrayList<>();
        Set<String> modules = new HashSet<>();
        for (StoredStream part : parts) {
            ModuleStart module = part.modules().get(0);
            if (builds.contains(part) || inABuild.contains(module)) {
                continue;
            }
            if (part.rebase() == null) {
                problems.add(
                        part.name()
                                + " is foreign: its module "
                                + module.module()
                                + " is not in this build.");
            } else if (modules.add(module.module())) {
                loose.add(part);
            } else {
                shards.add(List.of(part));
            }
        }
        if (!loose.isEmpty()) {
            shards.add(0, loose);
            // A build that failed halfway leaves some modules' streams, and no merged one.
            if (builds.isEmpty() && !modules.equals(known.keySet())) {
                problems.add(
                        "%s is incomplete: it has no stream of the whole build, and none of %s."
                                .formatted(
                                        loose.get(0).name(),
                                        known.keySet().stream()
                                                .filter(id -> !modules.contains(id))
                                                .sorted()
                                                .collect(Collectors.joining(", "))));
            }
        }
        return shards.stream()
                .map(each -> new ShardStreams(slot.number(), slot.of(), each))
                .toList();
    }
}
