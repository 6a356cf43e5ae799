package dev.mutastic.core.mutants.operator.library;

import java.util.List;
import java.util.Map;

/** Keeps the part of a stream that was to be dropped. */
final class SwapSliceOperator extends CallOperator {
    private static final Map<String, String> SWAPS =
            Names.pairs("limit", "skip", "takeWhile", "dropWhile");

    SwapSliceOperator() {
        super("stream/swap-slice", "Keeps the part of a stream that was to be dropped.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return Owners.isStream(call) ? Rewrites.rename(call, SWAPS) : List.of();
    }
}
