package dev.mutastic.core.mutants.operator.library;

import java.util.List;

/** Wraps a value as if it could not be {@code null}. */
final class RejectNullOperator extends CallOperator {

    RejectNullOperator() {
        super("optional/reject-null", "Wraps a value as if it could not be `null`.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return call.isOn("java/util/Optional") && call.isNamed("ofNullable")
                ? Rewrites.rename(call, "of")
                : List.of();
    }
}
