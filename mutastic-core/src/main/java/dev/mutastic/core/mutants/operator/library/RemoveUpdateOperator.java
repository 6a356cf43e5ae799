package dev.mutastic.core.mutants.operator.library;

import java.util.List;
import java.util.regex.Pattern;

/** Removes a call that changes a collection or a map, where its result is not used. */
final class RemoveUpdateOperator extends CallOperator {
    private static final Pattern UPDATES =
            Pattern.compile(
                    "(add|put|remove|retain|replace|offer|poll|push|pop|compute|merge|set)([A-Z].*)?");

    RemoveUpdateOperator() {
        super(
                "collection/remove-update",
                "Removes a call that changes a collection or a map, where its result is not used.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        boolean updates = Owners.isCollection(call) || call.isOn("java/util/Collections");
        return updates && call.isDiscarded() && UPDATES.matcher(call.name()).matches()
                ? Rewrites.removeStatement(call)
                : List.of();
    }
}
