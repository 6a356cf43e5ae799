package dev.mutastic.events.model.review;

import java.util.Locale;

/** What a changed file is to the build. */
public enum Category {
    SOURCE,
    TEST,
    /** Resources of the main code, and settings. */
    CONFIG,
    DOCS,
    BUILD,
    OTHER;

    /** As people and {@code review.json} spell it: {@code Source}. */
    public String label() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
