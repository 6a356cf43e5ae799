package dev.mutastic.core.advice.trace;

import dev.mutastic.worker.protocol.TestTrace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a test did. {@code code} stands for the value, of which {@code text} may be a
 * part.
 */
record TraceEvent(TestTrace.Kind kind, Sites.Site site, int code, String text) {
    private static final List<TestTrace.Kind> KINDS = List.of(TestTrace.Kind.values());

    static List<TraceEvent> all(int[] numbers, TestTrace trace, Sites sites) {
        List<TraceEvent> events = new ArrayList<>();
        for (int i = 0; i < numbers.length; i += TestTrace.EVENT_SIZE) {
            events.add(
                    of(KINDS.get(numbers[i]), sites.site(numbers[i + 1]), numbers[i + 2], trace));
        }
        return events;
    }

    static TraceEvent of(TestTrace.Kind kind, Sites.Site site, int code, TestTrace trace) {
        return new TraceEvent(kind, site, code, trace.texts.getOrDefault(code, "?"));
    }

    /** Whether it does the same to the same thing, if with another value or on another line. */
    boolean isLike(TraceEvent other) {
        return kind == other.kind && site.subject().equals(other.site.subject());
    }

    TraceChange becomes(@Nullable TraceEvent mutated) {
        if (mutated == null) {
            return new TraceChange(kind, site.place(), site.subject(), text, null);
        }
        return TraceChange.between(kind, site.place(), site.subject(), text, mutated.text);
    }

    TraceChange isNew() {
        return new TraceChange(kind, site.place(), site.subject(), null, text);
    }
}
