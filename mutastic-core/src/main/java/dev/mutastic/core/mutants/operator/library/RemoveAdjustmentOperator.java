package dev.mutastic.core.mutants.operator.library;

import java.util.List;

/** Leaves the sign or the scale of a {@code BigDecimal} or {@code BigInteger} as it was. */
final class RemoveAdjustmentOperator extends CallOperator {

    RemoveAdjustmentOperator() {
        super(
                "decimal/remove-adjustment",
                "Leaves the sign or the scale of a `BigDecimal` or `BigInteger` as it was.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return Owners.isBigNumber(call)
                        && call.isNamed("negate", "abs", "setScale", "round", "stripTrailingZeros")
                ? Rewrites.removeLink(call)
                : List.of();
    }
}
