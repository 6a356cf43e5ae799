package dev.mutastic.core.trace;

import org.jspecify.annotations.Nullable;

/**
 * One thing that went differently with the mutant. Values are for people to read: {@code 7}, {@code
 * "text"}, {@code null}, {@code Status.OPEN}, {@code [1, 2]}, or {@code an Order} for an object that
 * has no plain value.
 *
 * @param subject a field, as in {@code Order.status}, or a method, as in {@code Order.total()}
 * @param today null if it happens only with the mutant
 * @param withMutant null if it happens only today
 */
public record Change(
        Kind kind,
        Place place,
        String subject,
        @Nullable String today,
        @Nullable String withMutant) {

    /** What the code did. */
    public enum Kind {
        /** Set a field or an array's element. */
        WRITE,
        /** Read a field or an array's element. */
        READ,
        /** Changed one of the JDK's collections, maps or builders. */
        UPDATE,
        /** Went one way or the other. */
        BRANCH,
        RETURN,
        THROW,
        /** Passed these values to a mock, stream, writer, logger or callback. */
        CALL_OUT,
        /** Passed these values to an assertion. */
        ASSERTION
    }
}
