package dev.mutastic.core.engine.workers;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** One run's part of the test JVMs that may be up in the whole build. */
public final class Slots implements AutoCloseable {
    private static final long POLL_MILLIS = 50;

    private final Semaphore free;
    private final Set<Object> holders = ConcurrentHashMap.newKeySet();

    /** Waits for the one slot that a run keeps until it is closed. */
    public Slots(Semaphore free) {
        this.free = free;
        free.acquireUninterruptibly();
        holders.add(this);
    }

    /** Whether the holder has a further slot. It waits for one for as long as that is wanted. */
    public boolean take(Object holder, BooleanSupplier wanted) {
        try {
            while (!holders.contains(holder) && wanted.getAsBoolean()) {
                if (free.tryAcquire(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    holders.add(holder);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return holders.contains(holder);
    }

    /** The same, without waiting. */
    public boolean takeIfFree(Object holder) {
        if (!holders.contains(holder) && free.tryAcquire()) {
            holders.add(holder);
        }
        return holders.contains(holder);
    }

    public void giveBack(Object holder) {
        if (holders.remove(holder)) {
            free.release();
        }
    }

    @Override
    public void close() {
        List.copyOf(holders).forEach(this::giveBack);
    }
}
