package dev.mutastic.worker.trace;

import dev.mutastic.worker.protocol.TestTrace;
import dev.mutastic.worker.protocol.TestTrace.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The events of one run of a test, thread by thread, and their values in words. */
final class TraceLog {
    private static final int MOST_EVENTS = 1 << 14;
    private static final int MOST_KEPT_APART = 2_000;
    private static final int MOST_THREADS = 8;

    /** What one thread has done, and the calls from test code that it is in. */
    static final class Strand {
        final EventBuffer events;
        final Deque<TestCall> visits = new ArrayDeque<>();

        Strand(int mostEvents) {
            events = new EventBuffer(mostEvents);
        }
    }

    final TestTrace trace = new TestTrace();
    final TracedObjects heap = new TracedObjects();
    final List<Strand> strands = new ArrayList<>();
    private final Map<Thread, Strand> byThread = new IdentityHashMap<>();
    private final EventBuffer callsOut = new EventBuffer(MOST_KEPT_APART);
    private final EventBuffer assertions = new EventBuffer(MOST_KEPT_APART);
    private int count;

    Strand strand() {
        Strand strand = byThread.get(Thread.currentThread());
        if (strand == null) {
            strand = new Strand(strands.size() < MOST_THREADS ? MOST_EVENTS : 0);
            byThread.put(Thread.currentThread(), strand);
            strands.add(strand);
        }
        return strand;
    }

    int now() {
        return count;
    }

    void add(Kind kind, int site, @Nullable Object value, int more) {
        EventBuffer events = strand().events;
        EventBuffer apart =
                kind == Kind.CALL_OUT ? callsOut : kind == Kind.ASSERTION ? assertions : null;
        boolean kept = !events.isFull() || (apart != null && !apart.isFull());
        int depth = kind == Kind.READ ? 0 : TracedValues.DEEP;
        int code = kept ? code(value, depth) : TracedValues.code(value, depth);
        TracedObjects.Thing thing =
                value instanceof TracedValues.Tuple ? null : heap.thing(value, count);
        events.add(kind, site, code, thing == null ? more : 31 * more + thing.ordinal);
        trace.chanceOrder = trace.chanceOrder || TracedValues.hasChanceOrder(value);
        if (apart != null) {
            apart.add(kind, site, code, 0);
        }
        count = Math.max(count, count + 1);
    }

    void keep(TestTrace.Receipt receipt, @Nullable Object value) {
        if (trace.receipts.size() < MOST_KEPT_APART) {
            receipt.value = code(value, TracedValues.DEEP);
            trace.receipts.add(receipt);
        }
    }

    TestTrace close(long knownHash) {
        TestTrace summary = new TestTrace();
        summary.strictest = trace.strictest;
        for (Strand strand : strands) {
            // Which thread came first is chance.
            summary.hash += strand.events.hash();
        }
        if (summary.hash == knownHash) {
            return summary;
        }
        trace.hash = summary.hash;
        for (Strand strand : strands) {
            trace.events = strand.events.after(trace.events);
            trace.cutShort |= strand.events.isFull();
        }
        trace.callsOut = callsOut.after(trace.callsOut);
        trace.assertions = assertions.after(trace.assertions);
        for (TracedObjects.Slot slot : heap.slots) {
            slot.cell.type = slot.owner.type;
            slot.cell.ordinal = slot.owner.ordinal;
            slot.cell.born = slot.owner.born;
            slot.cell.held = slot.owner.held;
            slot.cell.value = finalCode(slot.value);
            trace.cells.add(slot.cell);
        }
        return trace;
    }

    private int finalCode(@Nullable Object value) {
        int code = code(value, TracedValues.DEEP);
        TracedObjects.Thing thing = value == null ? null : heap.known(value);
        int whole = thing == null ? code : code + thing.updates;
        trace.texts.putIfAbsent(whole, trace.texts.get(code));
        return whole;
    }

    private int code(@Nullable Object value, int depth) {
        int code = TracedValues.code(value, depth);
        if (!trace.texts.containsKey(code)) {
            trace.texts.put(code, TracedValues.text(value, depth));
        }
        return code;
    }
}
