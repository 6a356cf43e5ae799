package dev.mutastic.events;

/** Takes a run's events in order, one call at a time, though not always on the same thread. */
@FunctionalInterface
public interface EventSink {
    void accept(Event<?> event);
}
