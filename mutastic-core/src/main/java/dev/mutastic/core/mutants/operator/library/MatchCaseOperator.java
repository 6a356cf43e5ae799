package dev.mutastic.core.mutants.operator.library;

import java.util.List;

/** Minds the case in a comparison that was to ignore it. */
final class MatchCaseOperator extends CallOperator {

    MatchCaseOperator() {
        super("string/match-case", "Minds the case in a comparison that was to ignore it.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        if (!Owners.isString(call)) {
            return List.of();
        }
        return switch (call.name()) {
            case "equalsIgnoreCase" -> Rewrites.substitute(call, "equals", "(Ljava/lang/Object;)Z");
            case "compareToIgnoreCase" -> Rewrites.rename(call, "compareTo");
            default -> List.of();
        };
    }
}
