package dev.mutastic.core.run;

import org.jspecify.annotations.Nullable;

/**
 * Which of a module's mutants a run takes: those changed {@code since} a ref, of those {@code only}
 * some, and of those one {@code shard}. Null leaves a step out.
 */
public record Narrowing(@Nullable String since, @Nullable MutantIds only, @Nullable Shard shard) {
    public static final Narrowing NONE = new Narrowing(null, null, null);

    /** Whether the shards together still leave mutants out. */
    public boolean leavesOut() {
        return since != null || only != null;
    }
}
