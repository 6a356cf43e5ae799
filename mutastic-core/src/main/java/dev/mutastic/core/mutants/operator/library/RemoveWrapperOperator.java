package dev.mutastic.core.mutants.operator.library;

import java.util.List;

/** Hands out a collection itself instead of an unmodifiable view of it. */
final class RemoveWrapperOperator extends CallOperator {

    RemoveWrapperOperator() {
        super(
                "collection/remove-wrapper",
                "Hands out a collection itself instead of an unmodifiable view of it.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return call.isOn("java/util/Collections") && call.name().startsWith("unmodifiable")
                ? Rewrites.unwrap(call)
                : List.of();
    }
}
