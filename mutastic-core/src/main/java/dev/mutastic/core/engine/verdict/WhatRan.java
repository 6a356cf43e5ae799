package dev.mutastic.core.engine.verdict;

import dev.mutastic.core.engine.instrument.MethodNumbers;
import dev.mutastic.core.engine.trial.Outcome;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.worker.protocol.Result;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** What ran with one mutant in, over all of its trials. */
public final class WhatRan {
    private final BitSet entered = new BitSet();
    private final Set<String> inputs = new HashSet<>();
    private final BitSet leftFields = new BitSet();
    private boolean inputsLost;
    private boolean calledOutward;
    private boolean incomplete;
    private boolean ranSuite;
    private boolean failedInSuite;
    private boolean passedLeavingTraces;
    private boolean leftTraces;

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

    /**
     * Whether a test that does not reach the mutant could have had a say.
     *
     * @param ownTestsAreAll whether the tests that can see the mutant happen to be the whole suite
     */
    public boolean isWide(boolean caught, BooleanSupplier ownTestsAreAll) {
        return caught
                ? failedInSuite && (passedLeavingTraces || !ownTestsAreAll.getAsBoolean())
                : leftTraces || (ranSuite && !ownTestsAreAll.getAsBoolean());
    }

    /** The numbers of the static fields that its passing trials left changed. */
    public IntStream leftFields() {
        return leftFields.stream();
    }

    public void follow(Trial trial, Outcome outcome) {
        Result result = outcome.result();
        entered.or(BitSet.valueOf(result.entered));
        incomplete |= result.entered.length == 0;
        inputs.addAll(result.inputs);
        inputsLost |= !result.inputsKnown;
        calledOutward |= result.calledOutward;
        ranSuite |= trial.selection().isSuite();
        failedInSuite |= trial.selection().isSuite() && !outcome.passed();
        // Traces are held against what a trial's tests leave, and initialisers alone run none.
        boolean traces = outcome.leftTraces() && !trial.has(Trial.Option.INITIALISERS);
        leftTraces |= traces;
        if (outcome.passed()) {
            passedLeavingTraces |= traces;
            Arrays.stream(result.changedFields).forEach(leftFields::set);
        }
    }
}
