package dev.mutastic.core.advice.suggest.write;

/** The code whose outcome an assertion checks. */
sealed interface Checked permits ScriptBody, Chain {
    ValueSource values();

    /** The last call. */
    Expression last();

    /** The last call's result, to pass to an assertion. */
    Expression actual();

    /** The variable that holds a result, or else the call that gives it. */
    String describe(int step);
}
