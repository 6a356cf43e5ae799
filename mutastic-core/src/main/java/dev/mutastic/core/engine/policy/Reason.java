package dev.mutastic.core.engine.policy;

/** Why the policy takes a step. Each has a row in {@code docs/verdicts.md}. */
public enum Reason {
    WARM_TESTS("The tests that it can affect ran on a warm worker, the likeliest first"),
    HEAVY_TESTS("The long tests ran on new classes that hold no other mutant"),
    SHARED_STATE("The tests that share state ran in their order, on new classes"),
    OWN_STATE(
            "Its own tests ran on new classes with and without it, to compare the static state that they leave"),
    STORING_TESTS("The tests that store something in a library ran in their order, in a new JVM"),
    LIBRARY_READERS("The tests that may read what those stored ran with them, in a new JVM"),
    INITIALISERS("Its class initialisers ran alone, to see which static fields it changes"),
    ONE_TIME_CODE("Its code runs only once, so the tests ran in fresh state"),
    RESTART("The tests started their application anew in a used JVM, to save a new one"),
    RESTART_CHECK("They did so with no mutant in, to see what outlives the application"),
    ANNOTATION("An annotation cannot be switched off, so the whole suite ran in a new JVM"),
    FRAGILE_TEST("A test needs its place in the suite, so the whole suite ran"),
    PLAIN_CLASSES("Some tests can only judge it in plain class files, so they ran in a new JVM"),
    SECOND_TRY("All the tests that reach it ran once more"),
    LIKELY_TESTS("The likeliest tests went first, in fresh state"),

    MORE_TIME("A test ran out of time, so it ran again with more"),
    NO_STEP_LIMIT("Another thread ran out of steps, so the test ran again with no limit on them"),
    OTHER_TESTS("A test ran out of steps, so the quickest of the others went first"),
    MORE_STEPS("The test that ran out of steps got time to end"),

    CONTROL("The same tests ran with no mutant in"),
    FROM_SAME_STATE("The control started from fresher state, so the mutant ran again from that"),
    ALONE("The failing test ran again without the tests before it"),
    IN_SUITE_ORDER("The failing test ran again after the tests whose state it inherits"),
    SAME_SETTINGS("The tests left JVM settings, so they ran with no mutant in to compare"),

    SAME_COMMANDS(
            "An earlier run has made the tests' settings in a library, so they ran without the mutant, to compare what they set"),
    SAME_CONTENTS(
            "The tests stored something else in a library, so they ran without the mutant and with it, to compare"),
    LEFT_STATE("The mutant left state that any test may meet, so the whole suite ran"),
    LIBRARY_STATE("A library may hold what hides the mutant, so the whole suite ran in a new JVM"),
    DID_NOT_RUN("The mutated code did not run where it should, so the whole suite ran"),
    DOUBTFUL_CATCH("The failure may not be the mutant's doing, so the whole suite ran"),
    NEW_JVM("New classes gave no clear answer, so the whole suite ran in a new JVM"),

    NO_DIFFERENCE("No test gives it an input on which it computes something else"),
    ALL_PASSED("Every test that could notice it passed"),
    CAUGHT("A test failed with the mutant, and passes without it");

    private final String text;

    Reason(String text) {
        this.text = text;
    }

    /** For the user, once the step has been taken. */
    public String text() {
        return text;
    }
}
