package dev.mutastic.core.mutants.operator.library;

import java.util.List;
import java.util.Map;

/** Looks at the other end of a string. */
final class SwapSideOperator extends CallOperator {
    private static final Map<String, String> SWAPS =
            Names.pairs("startsWith", "endsWith", "indexOf", "lastIndexOf");

    SwapSideOperator() {
        super("string/swap-side", "Looks at the other end of a string.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return Owners.isString(call)
                        && call.parameters().size() == 1
                        && !ResultUses.onlyTellsIfFound(call)
                ? Rewrites.rename(call, SWAPS)
                : List.of();
    }
}
