package dev.mutastic.core.mutants.operator.library;

import java.util.List;

/** Removes a tie-break or a reversal from a comparator. */
final class RemoveCriterionOperator extends CallOperator {

    RemoveCriterionOperator() {
        super(
                "comparator/remove-criterion",
                "Removes a tie-break or a reversal from a comparator.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return call.isOn("java/util/Comparator")
                        && (call.name().startsWith("thenComparing") || call.isNamed("reversed"))
                ? Rewrites.removeLink(call)
                : List.of();
    }
}
