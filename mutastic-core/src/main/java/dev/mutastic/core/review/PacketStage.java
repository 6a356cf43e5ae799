package dev.mutastic.core.review;

import dev.mutastic.events.model.review.ReviewReport;

/** Writes {@code review.md}. */
@FunctionalInterface
public interface PacketStage {
    /** The report is the final one, whatever its state. */
    void write(ReviewReport report);
}
