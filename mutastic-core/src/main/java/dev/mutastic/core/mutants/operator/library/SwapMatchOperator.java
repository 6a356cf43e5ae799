package dev.mutastic.core.mutants.operator.library;

import java.util.List;
import java.util.Map;

/** Asks whether all elements match instead of any, or the other way round. */
final class SwapMatchOperator extends CallOperator {
    private static final Map<String, String> SWAPS =
            Map.of("anyMatch", "allMatch", "allMatch", "anyMatch", "noneMatch", "allMatch");

    SwapMatchOperator() {
        super(
                "stream/swap-match",
                "Asks whether all elements match instead of any, or the other way round.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return Owners.isStream(call) ? Rewrites.rename(call, SWAPS) : List.of();
    }
}
