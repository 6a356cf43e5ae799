package dev.mutastic.core.engine.coverage;

import dev.mutastic.worker.protocol.RecordedSpan;
import dev.mutastic.worker.protocol.UniqueIds;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The calls that answer differently each run, by the test that reached them, left out or not. */
public final class VaryingMarks {
    /** A call in words, such as {@code Instant.now}, and the class that makes it. */
    public record Mark(String caller, String call) {}

    private final Map<String, Set<String>> byOwner = new LinkedHashMap<>();

    VaryingMarks(List<RecordedSpan> spans) {
        for (RecordedSpan span : spans) {
            if (!span.discovery && !span.marks.isEmpty()) {
                byOwner.computeIfAbsent(span.owner, unused -> new LinkedHashSet<>())
                        .addAll(span.marks);
            }
        }
    }

    /** Those of a test or container, of what it holds, and of the set-up of its classes. */
    public List<Mark> of(String id) {
        return byOwner.entrySet().stream()
                .filter(entry -> !UniqueIds.parent(entry.getKey()).isEmpty())
                .filter(entry -> id.startsWith(entry.getKey()) || entry.getKey().startsWith(id))
                .flatMap(entry -> entry.getValue().stream())
                .map(mark -> mark.split(";", 2))
                .map(parts -> new Mark(parts[0].replace('/', '.'), parts[1]))
                .toList();
    }
}
