package dev.mutastic.core.mutants.operator.library;

import java.util.List;
import java.util.Map;

/** Asks whether a time is after another instead of before, or the other way round. */
final class SwapBeforeAfterOperator extends CallOperator {
    private static final Map<String, String> SWAPS =
            Names.pairs("isBefore", "isAfter", "before", "after");

    SwapBeforeAfterOperator() {
        super(
                "time/swap-before-after",
                "Asks whether a time is after another instead of before, or the other way round.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        boolean onTime =
                Owners.isTime(call)
                        || call.isOn(
                                "java/util/Date",
                                "java/util/Calendar",
                                "java/util/GregorianCalendar",
                                "java/sql/Date",
                                "java/sql/Timestamp");
        return onTime ? Rewrites.rename(call, SWAPS) : List.of();
    }
}
