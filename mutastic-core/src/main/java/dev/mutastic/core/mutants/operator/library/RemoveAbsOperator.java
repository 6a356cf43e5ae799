package dev.mutastic.core.mutants.operator.library;

import java.util.List;

/** Keeps the sign of a number. */
final class RemoveAbsOperator extends CallOperator {

    RemoveAbsOperator() {
        super("math/remove-abs", "Keeps the sign of a number.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return Owners.isMath(call) && call.isNamed("abs", "absExact")
                ? Rewrites.unwrap(call)
                : List.of();
    }
}
