package dev.mutastic.core.engine.simulator;

import java.util.Set;

/**
 * A mutant of a made-up suite.
 *
 * @param infected the tests in which it does something, by index
 * @param catchers those of them that fail because of it, for the kinds that have such tests
 * @param field the static field that it spoils, if its kind does
 */
record MadeUpMutant(Kind kind, Set<Integer> infected, Set<Integer> catchers, int field) {
    enum Kind {
        WRONG_VALUE,
        /** Its catchers only fail if their field is not as the suite leaves it for them. */
        WRONG_FROM_OTHER_STATE,
        /** It differs only on the id that a library generates in a test's first run in a JVM. */
        WRONG_FOR_FIRST_ID,
        /** The tests that write a field write a bad value. */
        WRITES_BAD_VALUE,
        /** It spoils a field that its tests otherwise leave alone. */
        SPOILS_FIELD,
        /** The same, by changing the object that the field leads to. */
        SPOILS_OBJECT,
        SPOILS_BEANS,
        SPOILS_POOL,
        LEAVES_SETTING,
        LEAVES_THREAD,
        /** Its thread starts where one of the unmutated tests' does. */
        LEAVES_USUAL_THREAD,
        /** It fails its tests, and spoils a library's state for the rest of the JVM's life. */
        SPOILS_LIBRARY,
        /** It leaves out its test's row or setting, which an earlier run may have left. */
        SKIPS_WRITE,
        /** Its test makes another setting, which is made already, in place of its own. */
        SETS_ANOTHER,
        /** Its test fails if an earlier run has left the row. */
        SKIPS_CLEAN_UP,
        STORES_BAD_VALUE,
        /** It spoils a library by a command that its tests otherwise do not give. */
        GIVES_NEW_COMMAND,
        /** It commits a row in tests that otherwise write none. */
        COMMITS_ROW,
        /** It runs once for each class loader, and the coverage pass saw that. */
        ONE_TIME,
        /** The same, though the coverage pass did not see it. */
        UNSEEN_ONE_TIME,
        UNSEEN_ONCE_PER_JVM,
        /**
         * It runs twice as the application starts. A library may keep the first of those for the
         * JVM's life.
         */
        IN_START_UP,
        /** As {@link #SKIPS_WRITE}, by what it does as the application starts. */
        STARTS_WITHOUT_WRITES,
        ANNOTATION,
        /** Its tests read the class file, and see nothing of it behind the switch. */
        IN_CLASS_FILE,
        /** Its tests compare the loaded class with its file, so the switch alone fails them. */
        IN_FILE_AND_MEMORY,
        /** Its catchers miss their time limits, but only behind the switch. */
        SLOW_BEHIND_SWITCH,
        HANGS,
        MORE_STEPS,
        MORE_TIME,
        BUSY_THREAD,
        CRASHES;

        boolean runsOnce() {
            return this == IN_START_UP
                    || this == ONE_TIME
                    || this == UNSEEN_ONE_TIME
                    || this == UNSEEN_ONCE_PER_JVM;
        }
    }
}
