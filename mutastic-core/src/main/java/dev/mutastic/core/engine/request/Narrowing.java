package dev.mutastic.core.engine.request;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which of a module's mutants a run takes: those changed {@code since} a ref, of those {@code only}
 * some, and of those one {@code shard}. Null leaves a step out.
 *
 * @param replay whether these are mutants that the module is thought to have, asked for by their
 *     ids
 * @param chosen the fingerprints of mutants that were listed beforehand; the run takes no others
 */
public record Narrowing(
        @Nullable Since since,
        @Nullable MutantIds only,
        @Nullable Shard shard,
        boolean replay,
        @Nullable Set<String> chosen) {
    public static final Narrowing NONE = new Narrowing(null, null, null);

    public Narrowing(@Nullable Since since, @Nullable MutantIds only, @Nullable Shard shard) {
        this(since, only, shard, false, null);
    }

    /** Whether the shards together still leave mutants out. */
    public boolean leavesOut() {
        return since != null || only != null || chosen != null;
    }
}
