package dev.mutastic.worker.protocol;

import org.jspecify.annotations.Nullable;

/** An input that a test method gives, or a change to one. */
public final class Variation {
    /** The number of the argument, the variable or the call. */
    public int spot;

    /** Null for a call, and for an object that source cannot spell. */
    public @Nullable Term value;

    /** The method to call once more there, if that is the change. */
    public @Nullable Call repeated;

    /** The call that the mock at the spot is to answer with the value, if that is the change. */
    public @Nullable Call stubbed;
}
