package dev.mutastic.core.mutants.operator.library;

import java.util.List;

/** Looks up a key as if it could not be missing. */
final class RemoveDefaultOperator extends CallOperator {

    RemoveDefaultOperator() {
        super("collection/remove-default", "Looks up a key as if it could not be missing.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return Owners.isCollection(call)
                        && call.isNamed("getOrDefault")
                        && !call.argument(1).isNull()
                ? Rewrites.shorten(call, "get", 1)
                : List.of();
    }
}
