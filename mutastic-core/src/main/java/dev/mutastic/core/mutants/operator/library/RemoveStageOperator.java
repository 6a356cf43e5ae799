package dev.mutastic.core.mutants.operator.library;

import java.util.List;
import java.util.Set;

/** Removes a stage from a stream. */
final class RemoveStageOperator extends CallOperator {
    private static final Set<String> STAGES =
            Set.of(
                    "filter",
                    "sorted",
                    "distinct",
                    "limit",
                    "skip",
                    "peek",
                    "takeWhile",
                    "dropWhile");

    RemoveStageOperator() {
        super("stream/remove-stage", "Removes a stage from a stream.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return Owners.isStream(call) && (STAGES.contains(call.name()) || Mappings.keepsType(call))
                ? Rewrites.removeLink(call)
                : List.of();
    }
}
