package dev.mutastic.core.mutants.operator.library;

import java.util.List;
import java.util.Set;

/** Uses a string as it was before a change. */
final class RemoveStringEditOperator extends CallOperator {
    private static final Set<String> EDITS =
            Set.of(
                    "trim",
                    "strip",
                    "stripLeading",
                    "stripTrailing",
                    "stripIndent",
                    "toLowerCase",
                    "toUpperCase",
                    "substring",
                    "replace",
                    "replaceAll",
                    "replaceFirst",
                    "concat",
                    "repeat");

    RemoveStringEditOperator() {
        super("string/remove-edit", "Uses a string as it was before a change.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return Owners.isString(call) && EDITS.contains(call.name())
                ? Rewrites.removeLink(call)
                : List.of();
    }
}
