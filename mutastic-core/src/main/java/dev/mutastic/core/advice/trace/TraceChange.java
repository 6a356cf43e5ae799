package dev.mutastic.core.advice.trace;

import dev.mutastic.worker.protocol.TestTrace.Kind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One thing that went differently with the mutant. Values are for people to read: {@code 7}, {@code
 * "text"}, {@code null}, {@code Status.OPEN}, {@code [1, 2]}, or {@code an Order} for an object
 * that has no plain value.
 *
 * @param subject a field, as in {@code Order.status}, or a method, as in {@code Order.total()}
 * @param today null if it happens only with the mutant
 * @param withMutant null if it happens only today
 */
public record TraceChange(
        Kind kind,
        TracePlace place,
        String subject,
        @Nullable String today,
        @Nullable String withMutant) {

    private static final int LONGEST = 60;
    private static final int LEAD = 20;

    /** Long values are cut down to the part in which they differ. */
    static TraceChange between(
            Kind kind,
            TracePlace place,
            String subject,
            @Nullable String today,
            @Nullable String withMutant) {
        if (today == null || withMutant == null) {
            return new TraceChange(kind, place, subject, today, withMutant);
        }
        int differs = Arrays.mismatch(today.toCharArray(), withMutant.toCharArray());
        int from = differs < LONGEST - LEAD ? 0 : differs - LEAD;
        String other = cut(withMutant, from) + (differs < 0 ? " with other contents" : "");
        return new TraceChange(kind, place, subject, cut(today, from), other);
    }

    private static String cut(String text, int from) {
        if (text.length() <= LONGEST) {
            return text;
        }
        int to = Math.min(text.length(), from + LONGEST);
        return (from > 0 ? "..." : "")
                + text.substring(from, to)
                + (to < text.length() ? "..." : "");
    }
}
