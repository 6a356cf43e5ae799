package dev.mutastic.core.engine.files;

import dev.mutastic.events.model.SetupException;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lets workers run side by side, until one of them needs the others to wait. */
final class Exclusion {
    private final Set<Object> working = new HashSet<>();
    private @Nullable Object alone;

    synchronized void enter(Object worker, boolean onItsOwn) {
        try {
            while (alone != null && alone != worker) {
                wait();
            }
            alone = onItsOwn ? worker : alone;
            while (onItsOwn && !working.isEmpty()) {
                wait();
            }
        } catch (InterruptedException e) {
            leave(worker);
            Thread.currentThread().interrupt();
            throw new SetupException("The run was stopped before it finished. Run it again.", e);
        }
        working.add(worker);
    }

    /** If no other worker is at work, none starts until this one leaves. */
    synchronized boolean tryAlone(Object worker) {
        boolean free = (alone == null || alone == worker) && Set.of(worker).containsAll(working);
        alone = free ? worker : alone;
        return free;
    }

    synchronized void leave(Object worker) {
        working.remove(worker);
        alone = alone == worker ? null : alone;
        notifyAll();
    }
}
