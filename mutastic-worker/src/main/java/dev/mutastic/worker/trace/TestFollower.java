package dev.mutastic.worker.trace;

import dev.mutastic.worker.protocol.TestTrace;
import dev.mutastic.worker.protocol.TestTrace.Kind;
import java.io.OutputStream;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows one run of a test: what is done to fields, and what passes between test and main code.
 */
final class TestFollower {
    private static final int MOST_ESCAPED = 16;

    final TraceLog log = new TraceLog();
    private final TracedObjects heap = log.heap;
    private final InlineMocks inlineMocks = new InlineMocks();
    private final Set<String> mainClasses;

    /** The latest calls whose results may yet be asserted in another method. */
    private final Deque<TestCall> escaped = new ArrayDeque<>();

    TestFollower(Set<String> mainClasses) {
        this.mainClasses = mainClasses;
    }

    void wrote(@Nullable Object owner, @Nullable Object value, int field, int site) {
        TracedObjects.Slot slot = heap.slot(owner, field, value, log.now());
        log.add(Kind.WRITE, site, value, slot == null ? 0 : slot.owner.ordinal);
        change(slot, site, false);
    }

    void read(@Nullable Object owner, @Nullable Object value, int field, int site) {
        TracedObjects.Slot slot = heap.slot(owner, field, value, log.now());
        log.add(Kind.READ, site, value, slot == null ? 0 : slot.owner.ordinal);
        if (slot != null) {
            slot.cell.readAfterwards = true;
            TestCall visit = log.strand().visits.peek();
            if (visit != null) {
                visit.read(slot);
            }
        }
    }

    void stored(Object array, int index, @Nullable Object value, int site) {
        log.add(Kind.WRITE, site, value, index);
        TracedObjects.Thing thing = heap.known(array);
        change(thing == null ? null : thing.holder, site, true);
    }

    void throwing(Throwable thrown, int site) {
        log.add(Kind.THROW, site, thrown, 0);
        TestCall visit = log.strand().visits.peek();
        if (visit != null) {
            visit.thrown = thrown;
        }
    }

    /** Main code is about to call something that may change a container or leave the project. */
    void calling(Object receiver, @Nullable Object[] arguments, int site, int flags) {
        if ((flags & Tracing.CLEARS) != 0 && TracedValues.size(receiver) == 0) {
            return;
        }
        TracedClasses type = TracedClasses.of(receiver);
        TracedValues.Tuple passed = new TracedValues.Tuple(", ", arguments);
        boolean jdk = type.name.startsWith("java.");
        boolean container =
                jdk
                        || (!mainClasses.contains(type.name)
                                && (receiver instanceof Map || receiver instanceof Collection));
        if (type.mock
                || (!jdk && inlineMocks.has(receiver))
                || receiver instanceof Writer
                || receiver instanceof OutputStream) {
            log.add(Kind.CALL_OUT, site, passed, 0);
        } else if (container && (flags & Tracing.UPDATES) != 0) {
            TracedObjects.Thing thing = heap.known(receiver);
            if (thing != null && thing.holder != null) {
                log.add(Kind.UPDATE, site, passed, thing.ordinal);
                change(thing.holder, site, true);
                if (!jdk) {
                    thing.updates =
                            (int)
                                    TracedValues.mix(
                                            thing.updates,
                                            TracedValues.code(passed, TracedValues.DEEP));
                }
            } else if (thing != null && thing.held) {
                log.add(Kind.CALL_OUT, site, passed, thing.ordinal);
            }
        } else if ((flags & Tracing.VOID) != 0
                && (jdk ? type.name.endsWith("Logger") : !mainClasses.contains(type.name))) {
            log.add(Kind.CALL_OUT, site, passed, 0);
        }
    }

    void enter(@Nullable Object receiver, @Nullable Object[] arguments, int site, int flags) {
        TestCall visit = new TestCall(site, flags, hold(receiver));
        for (Object argument : arguments) {
            hold(argument);
            log.trace.chanceOrder |= TracedValues.hasChanceOrder(argument);
        }
        if (visit.isAssertion) {
            log.trace.strictest = Math.max(log.trace.strictest, visit.receipt.check);
            log.add(Kind.ASSERTION, site, new TracedValues.Tuple(", ", arguments), 0);
            for (Object argument : arguments) {
                creditEscaped(TracedValues.code(argument, TracedValues.DEEP), visit.receipt);
            }
        }
        log.strand().visits.push(visit);
    }

    void leave(@Nullable Object result, int site) {
        Deque<TestCall> visits = log.strand().visits;
        TestCall visit =
                visits.stream().filter(open -> open.receipt.site == site).findFirst().orElse(null);
        if (visit == null) {
            return;
        }
        for (TestCall inner = visits.pop(); inner != visit; inner = visits.pop()) {
            // As in assertThrows, which asks only for the exception's class.
            threw(inner, visit.isAssertion ? site : -1);
        }
        if (!visit.isAssertion) {
            hold(result);
            visit.returned(result);
            log.keep(visit.receipt, result);
        }
        visit.credit(visit.receipt.check);
        if (visit.escapes) {
            escaped.push(visit);
            if (escaped.size() > MOST_ESCAPED) {
                escaped.removeLast();
            }
        }
    }

    void caught(Throwable thrown) {
        TestCall visit = log.strand().visits.peek();
        if (visit != null && !visit.isAssertion) {
            visit.thrown = thrown;
            threw(log.strand().visits.pop(), -1);
        }
    }

    TestTrace close(long knownHash) {
        for (TraceLog.Strand strand : log.strands) {
            strand.visits.forEach(visit -> threw(visit, -1));
        }
        return log.close(knownHash);
    }

    private void threw(TestCall visit, int assertion) {
        if (!visit.isAssertion) {
            visit.receipt.threw = true;
            visit.receipt.check = assertion < 0 ? TestTrace.UNCHECKED : TestTrace.LOOSE;
            visit.receipt.checkedAt = assertion;
            log.keep(visit.receipt, visit.thrown == null ? new Exception() : visit.thrown);
        }
    }

    private void creditEscaped(int value, TestTrace.Receipt assertion) {
        for (TestCall visit : escaped) {
            if (visit.receipt.value == value && visit.receipt.check < assertion.check) {
                visit.receipt.check = assertion.check;
                visit.receipt.checkedAt = assertion.site;
                visit.credit(assertion.check);
                return;
            }
        }
    }

    private void change(TracedObjects.@Nullable Slot slot, int site, boolean inPlace) {
        if (slot != null) {
            slot.changed(site, inPlace);
            TestCall visit = log.strand().visits.peek();
            if (visit != null) {
                visit.wrote(slot);
            }
        }
    }

    private TracedObjects.@Nullable Thing hold(@Nullable Object object) {
        TracedObjects.Thing thing = heap.thing(object, log.now());
        if (thing != null) {
            thing.held = true;
        }
        return thing;
    }
}
