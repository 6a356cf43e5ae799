package dev.mutastic.core.project;

import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;

/** Lets one thread stop the work of others. */
public final class Cancellation {
    private final Set<Runnable> stops = ConcurrentHashMap.newKeySet();
    private volatile boolean cancelled;

    /** Returns once all that was registered has stopped. */
    public void cancel() {
        cancelled = true;
        stops.forEach(Runnable::run);
    }

    /** Throws {@link CancellationException} if the work is cancelled. */
    public void check() {
        if (cancelled) {
            throw new CancellationException("The run was cancelled.");
        }
    }

    /**
     * @param stop runs at once if the work is cancelled already, and may run twice
     * @return takes the registration back
     */
    public Runnable register(Runnable stop) {
        stops.add(stop);
        if (cancelled) {
            stop.run();
        }
        return () -> stops.remove(stop);
    }
}
