package dev.mutastic.events;

import dev.mutastic.events.Key.Required;
import org.jspecify.annotations.Nullable;

/** Ends the answer of the goal {@code next}. */
public final class NextFinished extends Event<NextFinished> {
    static final String REASON = "next-finished";

    private static final Keys<NextFinished> KEYS = new Keys<>();

    public static final Required<NextFinished, Integer> QUEUED = count("queued");
    public static final Required<NextFinished, Integer> MUTANTS = count("mutants");
    public static final Required<NextFinished, Integer> SHOWN = count("shown");
    public static final Required<NextFinished, Integer> LEGACY = count("legacy");
    public static final Required<NextFinished, Integer> WAITING = count("waiting");
    public static final Required<NextFinished, Integer> NO_COVERAGE = count("noCoverage");

    private NextFinished(String reason, @Nullable Object[] values) {
        super(KEYS, reason, values);
    }

    /** With no field set yet. */
    public static NextFinished blank() {
        return new NextFinished(REASON, KEYS.noValues());
    }

    @Override
    NextFinished create(String reason, @Nullable Object[] values) {
        return new NextFinished(reason, values);
    }

    private static Required<NextFinished, Integer> count(String name) {
        return KEYS.required(name, Integer.class);
    }
}
