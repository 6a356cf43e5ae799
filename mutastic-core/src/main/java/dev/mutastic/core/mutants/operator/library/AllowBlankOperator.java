package dev.mutastic.core.mutants.operator.library;

import java.util.List;

/** Takes a string of white space for one with content. */
final class AllowBlankOperator extends CallOperator {

    AllowBlankOperator() {
        super("string/allow-blank", "Takes a string of white space for one with content.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return Owners.isString(call) && call.isNamed("isBlank")
                ? Rewrites.rename(call, "isEmpty")
                : List.of();
    }
}
