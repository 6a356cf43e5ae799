package dev.mutastic.core.advice.why;

import dev.mutastic.core.advice.trace.Trace;
import dev.mutastic.core.advice.trace.TraceChange;
import dev.mutastic.events.TestNames;
import dev.mutastic.worker.protocol.TestTrace;
import java.util.List;
import java.util.stream.Collectors;

/** The parts that explanations are made of, each short enough for a card. */
final class Phrases {
    private static final int VALUE_SHOWN = 40;
    private static final int NAMES_SHOWN = 4;

    private Phrases() {}

    static String test(Trace trace) {
        return TestNames.withoutPackage(trace.test());
    }

    static String code(String text, int most) {
        return "`" + cut(text, 0, most) + "`";
    }

    static String names(List<String> names) {
        return names.stream()
                        .limit(NAMES_SHOWN)
                        .map(name -> "`" + name + "`")
                        .collect(Collectors.joining(", "))
                + (names.size() > NAMES_SHOWN
                        ? " and " + (names.size() - NAMES_SHOWN) + " more"
                        : "");
    }

    /** What happens with the mutant: {@code `Order.total()` returns 3 instead of 7}. */
    static String of(TraceChange change) {
        String subject = "`" + change.subject() + "`";
        String today = change.today();
        String mutated = change.withMutant();
        String done =
                switch (change.kind()) {
                    case WRITE, UPDATE -> " set";
                    case READ -> " read";
                    case BRANCH -> " run";
                    case RETURN, CALL_OUT, ASSERTION -> " called";
                    case THROW -> "";
                };
        if (change.kind() == TestTrace.Kind.THROW && (today == null || mutated == null)) {
            return subject + (mutated == null ? " no longer throws" : " now throws");
        } else if (today == null || mutated == null) {
            return subject + (mutated == null ? " is no longer" : " is now") + done;
        }
        String verb =
                switch (change.kind()) {
                    case WRITE, UPDATE, READ, BRANCH -> " is ";
                    case RETURN -> " returns ";
                    case THROW -> " throws ";
                    case CALL_OUT, ASSERTION -> " gets ";
                };
        if (today.equals(mutated)) {
            return subject + verb + "something else";
        }
        // Long values are shown from just before the place where they part.
        int same = 0;
        while (same < Math.min(today.length(), mutated.length())
                && today.charAt(same) == mutated.charAt(same)) {
            same++;
        }
        int from = same < VALUE_SHOWN - 10 ? 0 : same - 10;
        return subject
                + verb
                + cut(mutated, from, VALUE_SHOWN)
                + " instead of "
                + cut(today, from, VALUE_SHOWN);
    }

    private static String cut(String text, int from, int most) {
        int start = whole(text, from);
        int end = whole(text, Math.min(text.length(), from + most));
        return (start > 0 ? "..." : "")
                + text.substring(start, end)
                + (end < text.length() ? "..." : "");
    }

    /** Never between the halves of a character. */
    private static int whole(String text, int index) {
        return index > 0 && index < text.length() && Character.isLowSurrogate(text.charAt(index))
                ? index - 1
                : index;
    }
}
