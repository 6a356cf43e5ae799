package dev.mutastic.core.mutants.operator.library;

import java.util.List;
import java.util.Map;

/** Rounds the other way. */
final class SwapRoundingOperator extends CallOperator {
    private static final Map<String, String> SWAPS =
            Map.of("floor", "ceil", "ceil", "floor", "rint", "floor");

    SwapRoundingOperator() {
        super("math/swap-rounding", "Rounds the other way.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return Owners.isMath(call) ? Rewrites.rename(call, SWAPS) : List.of();
    }
}
