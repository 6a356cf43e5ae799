package dev.mutastic.core.mutants.operator.library;

import java.util.List;

/** Moves a date or a time the other way. */
final class SwapDirectionOperator extends CallOperator {

    SwapDirectionOperator() {
        super("time/swap-direction", "Moves a date or a time the other way.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        if (!Owners.isTime(call)) {
            return List.of();
        }
        String name = call.name();
        if (name.startsWith("plus")) {
            return Rewrites.rename(call, name.replace("plus", "minus"));
        }
        return name.startsWith("minus")
                ? Rewrites.rename(call, name.replace("minus", "plus"))
                : List.of();
    }
}
