package dev.mutastic.core.advice.suggest.script;

import java.util.List;
import java.util.Optional;

/**
 * The part of a text or an array that a call is told to work on, by the two arguments after it.
 *
 * @param index that of the text or the array among the arguments
 * @param to the end, also where the call takes a length
 */
public record InputRange(int index, int size, long from, long to) {
    private static final String START = "off|pos|.*([oO]ffset|[sS]tart|[bB]egin|from)(Index|Pos)?";
    private static final String LENGTH = "n|.*([lL]en|[lL]ength|[cC]ount|[sS]ize)";
    private static final String END = ".*([eE]nd|to)(Index|Pos)?";

    /** Takes the names of the step's parameters, which may be unknown. */
    public static Optional<InputRange> in(ScriptStep step, List<String> known) {
        // An abstract method has no names, and one with these types is a stream's.
        List<String> names =
                known.isEmpty() && step.descriptor().matches("\\(\\[[BC]II\\).*")
                        ? List.of("data", "offset", "length")
                        : known;
        for (int i = 0; i + 2 < names.size(); i++) {
            int size = sizeOf(step.arguments().get(i));
            boolean length = names.get(i + 2).matches(LENGTH);
            if (size >= 0
                    && names.get(i + 1).matches(START)
                    && (length || names.get(i + 2).matches(END))
                    && step.arguments().get(i + 1) instanceof Value.Literal first
                    && first.value() instanceof Integer from
                    && step.arguments().get(i + 2) instanceof Value.Literal second
                    && second.value() instanceof Integer to) {
                return Optional.of(new InputRange(i, size, from, length ? (long) from + to : to));
            }
        }
        return Optional.empty();
    }

    /** The length of a text or an array; -1 for any other value. */
    public static int sizeOf(Value value) {
        if (value instanceof Value.ArrayOf array) {
            return array.elements().size();
        }
        return value instanceof Value.Literal literal && literal.value() instanceof String text
                ? text.length()
                : -1;
    }

    public boolean isOutside() {
        return from < 0 || to < from || isPastEnd();
    }

    public boolean isPastEnd() {
        return Math.max(from, to) > size;
    }
}
