package dev.mutastic.core.mutants.operator.library;

import java.util.ArrayList;
import java.util.List;

/** Swaps two neighbouring arguments of one type. */
final class SwapArgumentsOperator extends CallOperator {

    SwapArgumentsOperator() {
        super("mutastic/swap-arguments", "Swaps two neighbouring arguments of one type.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        int count = call.parameters().size();
        if (count < 2 || Callees.hasHiddenArguments(call) || takesRange(call)) {
            return List.of();
        }
        List<Rewrite> changes = new ArrayList<>();
        for (int first = 0; first + 1 < count; first++) {
            if (canSwap(call, first) && !Callees.isSymmetric(call)) {
                changes.add(Rewrites.swapArguments(call, first));
            }
        }
        return changes;
    }

    /** A range that ends before it starts only throws, which any test that gets there sees. */
    private static boolean takesRange(LibraryCall call) {
        return call.owner().startsWith("java/")
                && call.isNamed("substring", "subSequence", "subList", "copyOfRange", "delete");
    }

    private static boolean canSwap(LibraryCall call, int first) {
        if (!Callees.takesEitherOrder(call, first)) {
            return false;
        }
        Argument left = call.argument(first);
        Argument right = call.argument(first + 1);
        // The mutant evaluates them in the old order, and the edited source in the new.
        boolean orderFree =
                left.isFixed() || right.isFixed() || (left.onlyReads() && right.onlyReads());
        return orderFree && !left.isSameAs(right);
    }
}
