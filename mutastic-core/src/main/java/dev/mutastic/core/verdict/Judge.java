package dev.mutastic.core.verdict;

import dev.mutastic.core.trial.Trial;
import dev.mutastic.worker.protocol.Failure;
import java.util.Optional;

/** Finds out whether a suite catches a mutant. Thread-safe. */
interface Judge {
    /**
     * How a test failed because of the mutant; empty if the suite passes with it.
     *
     * @throws FalseCatch if a test turns out to fail on its own; it is left out, so ask again
     */
    Optional<Failure> decide(Hearing hearing) throws FalseCatch;

    /** As {@link #decide}, from one run of {@link #covering}. */
    Optional<Failure> decideAgain(Hearing hearing) throws FalseCatch;

    /** The trial of all the tests that reach the mutant, whether or not it could affect them. */
    Trial covering(Hearing hearing);
}
