package dev.mutastic.core.advice.suggest.write;

/** How closely a test keeps to what the search saw. */
enum TestForm {
    /**
     * As a person would write it. That takes for granted what only the proof can show, such as that
     * the code changes no collection that it is given, or that the class's tear-down accepts what
     * is left in a field.
     */
    NATURAL,
    /** Just the calls and the outcome that were seen. */
    EXACT
}
