package dev.mutastic.aggregator.merge;

import dev.mutastic.events.EventSink;
import dev.mutastic.events.FileDone;
import dev.mutastic.events.FileTail;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sums the file events of shards, each of which has only some of a file's mutants. */
final class FileTotals {
    private record Source(@Nullable String module, String file) {}

    private final Map<Source, Tally> counts = new LinkedHashMap<>();
    private final Map<Source, PhaseTimings> timings = new HashMap<>();

    /** A sink that keeps the file events back, and passes the others on. */
    EventSink before(EventSink sink) {
        return event -> {
            if (event instanceof FileDone done) {
                counts.merge(
                        new Source(done.get(FileDone.MODULE), done.get(FileDone.FILE)),
                        done.tally(),
                        Tally::plus);
            } else if (event instanceof FileTail tail) {
                timings.merge(
                        new Source(tail.get(FileTail.MODULE), tail.file()),
                        tail.timings(),
                        PhaseTimings::plus);
            } else {
                sink.accept(event);
            }
        };
    }

    void writeTo(EventSink sink, double tailThreshold) {
        List<Source> sources = new ArrayList<>(counts.keySet());
        sources.sort(Comparator.comparing(Source::file));
        for (Source source : sources) {
            sink.accept(
                    FileDone.of(source.file(), counts.getOrDefault(source, Tally.NONE))
                            .with(FileDone.MODULE, source.module()));
            PhaseTimings sum = timings.get(source);
            if (sum != null) {
                sink.accept(
                        FileTail.of(source.file(), sum.judgedBy(tailThreshold))
                                .with(FileTail.MODULE, source.module()));
            }
        }
    }
}
