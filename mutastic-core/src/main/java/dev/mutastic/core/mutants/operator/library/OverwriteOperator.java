package dev.mutastic.core.mutants.operator.library;

import java.util.List;

/** Overwrites an entry of a map that was to be kept. */
final class OverwriteOperator extends CallOperator {

    OverwriteOperator() {
        super("collection/overwrite", "Overwrites an entry of a map that was to be kept.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return Owners.isCollection(call) && call.isNamed("putIfAbsent")
                ? Rewrites.rename(call, "put")
                : List.of();
    }
}
