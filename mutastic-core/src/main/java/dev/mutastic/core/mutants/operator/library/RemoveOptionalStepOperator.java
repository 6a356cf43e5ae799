package dev.mutastic.core.mutants.operator.library;

import java.util.List;

/** Removes a step from an {@code Optional}. */
final class RemoveOptionalStepOperator extends CallOperator {

    RemoveOptionalStepOperator() {
        super("optional/remove-step", "Removes a step from an `Optional`.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return call.isOn("java/util/Optional")
                        && (call.isNamed("filter", "or") || Mappings.keepsType(call))
                ? Rewrites.removeLink(call)
                : List.of();
    }
}
