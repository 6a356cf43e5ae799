package dev.mutastic.core.advice.suggest.write;

/** How closely a test keeps to what the search saw. */
enum Form {
    /**
     * As a person would write it, which takes some things for granted that only the proof can show:
     * that the code changes no collection that it is given, for one.
     */
    NATURAL,
    /** Just the calls and the outcome that were seen. */
    EXACT
}
