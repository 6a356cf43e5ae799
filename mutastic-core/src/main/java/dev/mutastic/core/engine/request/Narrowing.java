package dev.mutastic.core.engine.request;

import org.jspecify.annotations.Nullable;

/**
 * Which of a module's mutants a run takes: those changed {@code since} a ref, of those {@code only}
 * some, and of those one {@code shard}. Null leaves a step out.
 *
 * @param expected whether some mutant is likely to be left, so that a JVM is worth starting early
 */
public record Narrowing(
        @Nullable Since since, @Nullable MutantIds only, @Nullable Shard shard, boolean expected) {
    public static final Narrowing NONE = new Narrowing(null, null, null);

    public Narrowing(@Nullable Since since, @Nullable MutantIds only, @Nullable Shard shard) {
        this(since, only, shard, false);
    }

    /** Whether the shards together still leave mutants out. */
    public boolean leavesOut() {
        return since != null || only != null;
    }
}
