package dev.mutastic.core.engine.simulator;

/**
 * A test of a made-up suite.
 *
 * @param field the static field that it reads or writes, if its kind has one
 */
record MadeUpTest(int index, Kind kind, int field, long nanos) {
    enum Kind {
        PLAIN,
        HEAVY,
        /** Sets its field to a value of its own. */
        WRITES,
        /** Reads its field, and only minds what a mutant has put there. */
        READS,
        /** Fails unless its field is as the suite leaves it for this test. */
        NEEDS_ITS_STATE,
        /** Fails unless the test before it has run in this JVM, for no reason that is watched. */
        NEEDS_ITS_PLACE,
        /** Uses beans that outlive it, and fails on what a mutant has left in them. */
        SHARES_BEANS,
        /** Fails on what a mutant has left in the JVM: a setting, a thread, a library's state. */
        SENSITIVE,
        /** Clears and writes a row in a library's database, and reads it back. */
        STORES,
        /** Writes its row in a way that cannot be traced to it, and reads it back. */
        STORES_UNTRACED,
        /** Makes a setting in a library, which stays, and relies on it. */
        SETS_ONCE,
        /** Fails on what a mutant has stored in a library. */
        READS_LIBRARY,
        /** Fills a buffer behind a final field, and fails on what a mutant has left in it. */
        USES_POOL,
        /**
         * A failure leaves something open that is not watched. Its next run fails on that, and
         * closes it.
         */
        LEAVES_OPEN,
        /** Fails half the time. */
        FLAKY
    }

    String id() {
        return "[engine:made-up]/[class:Suite]/[method:t" + index + "]";
    }

    boolean reads() {
        return kind == Kind.READS || kind == Kind.NEEDS_ITS_STATE;
    }
}
