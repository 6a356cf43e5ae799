package dev.mutastic.events.model;

/** The kinds of reason for leaving a mutant out of the score. */
public enum SkipKind {
    GENERATED,
    EQUIVALENT,
    UNVIABLE,
    ARID,
    USER
}
