package dev.mutastic.core.mutants.operator.library;

import java.util.List;
import java.util.Map;

/** Takes the greatest element instead of the least, or the other way round. */
final class SwapExtremeOperator extends CallOperator {
    private static final Map<String, String> SWAPS = Names.pairs("min", "max");

    SwapExtremeOperator() {
        super(
                "stream/swap-extreme",
                "Takes the greatest element instead of the least, or the other way round.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return Owners.isStream(call) || call.isOn("java/util/Collections")
                ? Rewrites.rename(call, SWAPS)
                : List.of();
    }
}
