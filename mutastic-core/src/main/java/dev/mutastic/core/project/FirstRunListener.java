package dev.mutastic.core.project;

import dev.mutastic.worker.protocol.Result;

/** Sees how a suite fared with no mutant in, before the engine goes on. */
@FunctionalInterface
public interface FirstRunListener {
    FirstRunListener NONE = (setup, result) -> {};

    /** The run waits for this to return, and ends if it throws. */
    void saw(TestSetup setup, Result result);
}
