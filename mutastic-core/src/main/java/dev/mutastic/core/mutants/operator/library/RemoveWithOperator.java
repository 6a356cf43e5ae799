package dev.mutastic.core.mutants.operator.library;

import java.util.List;

/** Leaves a part of a date or a time as it was. */
final class RemoveWithOperator extends CallOperator {

    RemoveWithOperator() {
        super("time/remove-with", "Leaves a part of a date or a time as it was.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return Owners.isTime(call)
                        && (call.name().startsWith("with") || call.isNamed("truncatedTo"))
                ? Rewrites.removeLink(call)
                : List.of();
    }
}
