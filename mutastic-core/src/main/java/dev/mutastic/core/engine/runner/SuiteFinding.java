package dev.mutastic.core.engine.runner;

import dev.mutastic.core.engine.policy.Reason;
import dev.mutastic.core.engine.trial.OwedControl;
import dev.mutastic.worker.protocol.Failure;
import java.util.List;

/**
 * What one suite made of one mutant.
 *
 * @param catches none for a miss. There are several only with the kill matrix.
 * @param reasons for the steps that led there, in order
 * @param unconfirmed tests whose catch did not repeat
 * @param falselyCaught tests that failed with the mutant, and then turned out to fail without
 * @param owed the control that its catch waits for, if it has been put off
 */
public record SuiteFinding(
        List<Failure> catches,
        List<Reason> reasons,
        List<String> unconfirmed,
        List<String> falselyCaught,
        List<OwedControl> owed) {}
