package dev.mutastic.worker.agent;

/** Unwinds a mutant that must go no further. Whoever throws it has already noted why. */
public final class Halt extends Error {
    Halt(String reason) {
        super(reason, null, false, false);
    }
}
