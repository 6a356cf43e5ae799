package dev.mutastic.aggregator.merge;

import dev.mutastic.events.ModuleStart;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** One shard: the stream of its whole build, or those of its modules. */
record ShardStreams(int number, int of, List<StoredStream> parts) {
    String name() {
        return parts.get(0).name();
    }

    SortedMap<String, ModuleStart> modules() {
        SortedMap<String, ModuleStart> modules = new TreeMap<>();
        parts.forEach(
                part -> part.modules().forEach(module -> modules.put(module.module(), module)));
        return modules;
    }

    /** Why this cannot be a shard of the other's run, in words that follow "it ran with". */
    List<String> differencesFrom(ShardStreams other) {
        if (of != other.of) {
            return List.of("other settings (%s shards, not %s)".formatted(of, other.of));
        }
        SortedMap<String, ModuleStart> mine = modules();
        SortedMap<String, ModuleStart> theirs = other.modules();
        Set<String> words = new LinkedHashSet<>();
        mine.forEach(
                (id, module) -> {
                    ModuleStart usual = theirs.get(id);
                    if (usual == null) {
                        words.add("another module, " + id);
                    } else {
                        Differences.of(module, usual).forEach(words::add);
                    }
                });
        theirs.keySet().stream()
                .filter(id -> !mine.containsKey(id))
                .forEachOrdered(id -> words.add("no module " + id));
        return List.copyOf(words);
    }
}
