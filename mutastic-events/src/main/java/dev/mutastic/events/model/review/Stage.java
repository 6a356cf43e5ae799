package dev.mutastic.events.model.review;

import java.util.Locale;

/** The stages of a review, in their order. */
public enum Stage {
    DISCOVERY,
    CHECK,
    TEST,
    MUTATION,
    REVIEW,
    CLASSIFICATION;

    /** As people and {@code review.json} spell it: {@code Discovery}. */
    public String label() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
