package dev.mutastic.events;

import dev.mutastic.events.Key.Required;
import org.jspecify.annotations.Nullable;

/** A stage of a review has been decided, and is about to start if it runs. */
public final class ReviewStage extends Event<ReviewStage> {
    static final String REASON = "review-stage";

    private static final Keys<ReviewStage> KEYS = new Keys<>();

    public static final Required<ReviewStage, Decided> STAGE =
            KEYS.required("stage", Decided.class);

    /** As an item of {@code stages} in {@code review.json}. */
    public record Decided(String name, String decision, String reason, boolean resumed) {}

    private ReviewStage(String reason, @Nullable Object[] values) {
        super(KEYS, reason, values);
    }

    /** With no field set yet. */
    public static ReviewStage blank() {
        return new ReviewStage(REASON, KEYS.noValues());
    }

    @Override
    ReviewStage create(String reason, @Nullable Object[] values) {
        return new ReviewStage(reason, values);
    }
}
