package dev.mutastic.core.mutants.operator.library;

import java.util.List;
import java.util.Map;

/** Keeps the elements that were to be removed, or the other way round. */
final class SwapBulkOperator extends CallOperator {
    private static final Map<String, String> SWAPS = Names.pairs("removeAll", "retainAll");

    SwapBulkOperator() {
        super(
                "collection/swap-bulk",
                "Keeps the elements that were to be removed, or the other way round.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return Owners.isCollection(call) ? Rewrites.rename(call, SWAPS) : List.of();
    }
}
