package dev.mutastic.core.mutants.operator.library;

import java.util.List;

/** Applies a regular expression to too little of the text. */
final class MatchPartOperator extends CallOperator {

    MatchPartOperator() {
        super("string/match-part", "Applies a regular expression to too little of the text.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        boolean onMatcher = call.isOn("java/util/regex/Matcher");
        if (onMatcher && call.isNamed("matches")) {
            return Rewrites.rename(call, "find");
        }
        return (onMatcher || Owners.isString(call)) && call.isNamed("replaceAll")
                ? Rewrites.rename(call, "replaceFirst")
                : List.of();
    }
}
