package dev.mutastic.core.mutants.operator.library;

import java.util.List;
import java.util.Map;

/** Swaps an operation on a {@code BigDecimal} or {@code BigInteger} for another. */
final class SwapOperationOperator extends CallOperator {
    private static final Map<String, String> SWAPS =
            Names.pairs(
                    "add",
                    "subtract",
                    "multiply",
                    "divide",
                    "shiftLeft",
                    "shiftRight",
                    "movePointLeft",
                    "movePointRight");

    SwapOperationOperator() {
        super(
                "decimal/swap-operation",
                "Swaps an operation on a `BigDecimal` or `BigInteger` for another.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        if (!Owners.isBigNumber(call)) {
            return List.of();
        }
        // Only a division takes a scale or a rounding mode.
        if (call.isNamed("divide")
                && call.parameters().size() > 1
                && !call.parameters().get(1).getClassName().equals("java.math.MathContext")) {
            return Rewrites.shorten(call, "multiply", 1);
        }
        return call.isNamed("remainder", "mod")
                ? Rewrites.rename(call, "multiply")
                : Rewrites.rename(call, SWAPS);
    }
}
