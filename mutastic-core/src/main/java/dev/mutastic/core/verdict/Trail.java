package dev.mutastic.core.verdict;

import dev.mutastic.core.trial.Outcome;
import dev.mutastic.core.trial.Trial;
import dev.mutastic.worker.protocol.Result;
import java.util.BitSet;

/** What ran with one mutant in, over all of its trials. */
public final class Trail {
    private final BitSet entered = new BitSet();
    private boolean incomplete;
    private boolean wide;

    /** The methods, by their numbers. */
    public BitSet entered() {
        return (BitSet) entered.clone();
    }

    /** Whether a trial kept no record, as when its JVM crashed or ran plain classes. */
    public boolean isIncomplete() {
        return incomplete;
    }

    /** Whether a test that does not reach the mutant could have had a say. */
    public boolean isWide() {
        return wide;
    }

    void follow(Trial trial, Outcome outcome) {
        Result result = outcome.result();
        entered.or(BitSet.valueOf(result.entered));
        incomplete |= result.entered.length == 0;
        wide |=
                trial.selection().isSuite()
                        || outcome.leftTraces()
                        || (outcome.passed()
                                && (result.changedFields.length > 0
                                        || !result.changedEnvironment.isEmpty()));
    }
}
