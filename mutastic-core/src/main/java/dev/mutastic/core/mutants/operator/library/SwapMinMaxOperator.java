package dev.mutastic.core.mutants.operator.library;

import java.util.List;
import java.util.Map;

/** Takes the greater of two numbers instead of the lesser, or the other way round. */
final class SwapMinMaxOperator extends CallOperator {
    private static final Map<String, String> SWAPS = Names.pairs("min", "max");

    SwapMinMaxOperator() {
        super(
                "math/swap-min-max",
                "Takes the greater of two numbers instead of the lesser, or the other way round.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        boolean onNumbers =
                Owners.isMath(call)
                        || Owners.isBigNumber(call)
                        || call.isOn(
                                "java/lang/Integer",
                                "java/lang/Long",
                                "java/lang/Float",
                                "java/lang/Double");
        return onNumbers ? Rewrites.rename(call, SWAPS) : List.of();
    }
}
