package dev.mutastic.worker.agent;

/**
 * Takes the looks that keep a framework's own work, such as filling its caches, from counting
 * against the {@link CallsSinceLook} in the code that it calls back. One that is left out may cost
 * a new JVM later, but no verdict.
 */
final class SpareLooks {
    /** They may take one part in so many of the cold run, so a slow start-up earns many. */
    private static final int SHARE = 4;

    /** A look also reads what is new, but some look would have had to. */
    private static final long NANOS_PER_OBJECT = 20;

    /** A longer time between two calls is taken to be the framework's. */
    private static final long LONGEST_PAUSE_NANOS = 50_000;

    private static long start;
    private static volatile long spent;
    private static volatile long lastSeen;

    private SpareLooks() {}

    static void coldRunBegins() {
        start = System.nanoTime();
    }

    static void looked() {
        lastSeen = System.nanoTime();
    }

    /** The main code is about to call a library, and may just have been called by one. */
    static void beforeCall() {
        long last = lastSeen;
        lastSeen = System.nanoTime();
        if (lastSeen - last > LONGEST_PAUSE_NANOS) {
            take();
        }
    }

    /** The main code is about to return, or to call a repository. */
    static void beforeFramework() {
        if (CallsSinceLook.anyEnded()) {
            take();
        }
    }

    /** With few objects, most calls get a look of their own. */
    private static void take() {
        if (LibraryState.isLarge()
                && spent * SHARE < System.nanoTime() - start
                && Looks.tryToBegin()) {
            try {
                spent += NANOS_PER_OBJECT * LibraryState.size();
                Looks.lookInBetween();
            } finally {
                Looks.end();
            }
        }
    }
}
