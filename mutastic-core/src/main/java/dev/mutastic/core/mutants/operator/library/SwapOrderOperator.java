package dev.mutastic.core.mutants.operator.library;

import java.util.List;
import java.util.Map;

/** Sorts the other way, or puts {@code null} at the other end. */
final class SwapOrderOperator extends CallOperator {
    private static final Map<String, String> SWAPS =
            Names.pairs("naturalOrder", "reverseOrder", "nullsFirst", "nullsLast");

    SwapOrderOperator() {
        super("comparator/swap-order", "Sorts the other way, or puts `null` at the other end.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return call.isOn("java/util/Comparator") ? Rewrites.rename(call, SWAPS) : List.of();
    }
}
