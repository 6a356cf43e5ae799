package dev.mutastic.worker.trace;

import dev.mutastic.worker.protocol.TestTrace;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A call from test code to main code or to an assertion, and the fields that it read. */
final class TestCall {
    /** A call that reads no more fields than this tells something of each. */
    private static final int ACCESSOR_READS = 2;

    private static final int MOST_READS = 64;

    final TestTrace.Receipt receipt = new TestTrace.Receipt();
    final boolean isAssertion;

    /** Whether its result leaves the test's method, and so may be asserted elsewhere. */
    final boolean escapes;

    @Nullable Throwable thrown;
    private final TracedObjects.@Nullable Thing receiver;
    private final Set<TracedObjects.Slot> reads = new LinkedHashSet<>();
    private TracedObjects.@Nullable Slot returned;
    private boolean wrote;

    TestCall(int site, int flags, TracedObjects.@Nullable Thing receiver) {
        receipt.site = site;
        receipt.check = flags & Tracing.CHECK;
        isAssertion = (flags & Tracing.ASSERTS) != 0;
        escapes = (flags & Tracing.ESCAPES) != 0;
        this.receiver = receiver;
    }

    void read(TracedObjects.Slot slot) {
        if (reads.size() < MOST_READS) {
            reads.add(slot);
        }
    }

    void wrote(TracedObjects.Slot slot) {
        wrote |= slot.owner == receiver;
    }

    void returned(@Nullable Object result) {
        for (TracedObjects.Slot slot : reads) {
            // A flag or a null may equal the result by chance, unless little else was read.
            boolean telling =
                    reads.size() <= ACCESSOR_READS
                            || (result != null && !(result instanceof Boolean));
            boolean same =
                    TracedValues.isPlain(result) && TracedValues.isPlain(slot.value)
                            ? TracedValues.code(result, 0) == TracedValues.code(slot.value, 0)
                            : result == slot.value;
            if (telling && same) {
                returned = slot;
            }
        }
    }

    /** An assertion took the result, and through it these fields. */
    void credit(int check) {
        if (check == TestTrace.UNCHECKED) {
            return;
        }
        for (TracedObjects.Slot slot : reads) {
            int level =
                    isAssertion || slot == returned
                            ? check
                            : reads.size() <= ACCESSOR_READS && !wrote
                                    ? TestTrace.LOOSE
                                    : TestTrace.UNCHECKED;
            slot.cell.check = Math.max(slot.cell.check, level);
            slot.cell.asserted |= level > TestTrace.UNCHECKED || (slot.owner == receiver && !wrote);
        }
    }
}
