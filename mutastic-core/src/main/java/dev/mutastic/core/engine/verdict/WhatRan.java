package dev.mutastic.core.engine.verdict;

import dev.mutastic.core.engine.instrument.MethodNumbers;
import dev.mutastic.core.engine.trial.Outcome;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.worker.protocol.Result;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What ran with one mutant in, over all of its trials. */
public final class WhatRan {
    private final BitSet entered = new BitSet();
    private final Set<String> inputs = new HashSet<>();
    private boolean inputsLost;
    private boolean calledOutward;
    private boolean incomplete;
    private boolean wide;

    /** The methods and the inputs, by their numbers. */
    public BitSet used(MethodNumbers numbers) {
        return numbers.usedBy(entered.toByteArray(), List.copyOf(inputs), calledOutward).all();
    }

    /** Whether a JVM was lost before it could say what its tests asked for. */
    public boolean lostInputs() {
        return inputsLost;
    }

    /** Whether a trial kept no record, as when its JVM crashed or ran plain classes. */
    public boolean isIncomplete() {
        return incomplete;
    }

    /** Whether a test that does not reach the mutant could have had a say. */
    public boolean isWide() {
        return wide;
    }

    public void follow(Trial trial, Outcome outcome) {
        Result result = outcome.result();
        entered.or(BitSet.valueOf(result.entered));
        incomplete |= result.entered.length == 0;
        inputs.addAll(result.inputs);
        inputsLost |= !result.inputsKnown;
        calledOutward |= result.calledOutward;
        wide |=
                trial.selection().isSuite()
                        || outcome.leftTraces()
                        || (outcome.passed()
                                && (result.changedFields.length > 0
                                        || !result.changedEnvironment.isEmpty()));
    }
}
