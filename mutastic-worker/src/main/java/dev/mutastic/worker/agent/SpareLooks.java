package dev.mutastic.worker.agent;

/**
 * Takes the looks that keep a framework's own work, such as filling its caches, from counting
 * against the {@link CallsSinceLook} in the code that it calls back. One that is left out may cost
 * a new JVM later, but no verdict.
 */
final class SpareLooks {
    /** They may take one part in so many of the cold run, so a slow start-up earns many. */
    private static final int SHARE = 2;

    /** A longer time between two calls is taken to be the framework's. */
    private static final long LONGEST_PAUSE_NANOS = 50_000;

    private static long start;
    private static long idleNanos;
    private static volatile long spent;
    private static volatile long lastSeen;
    private static boolean dueAtReturn;

    private SpareLooks() {}

    static void coldRunBegins() {
        start = System.nanoTime();
    }

    static void looked() {
        lastSeen = System.nanoTime();
        dueAtReturn = false;
    }

    /** The main code may just have been entered. A repository is a framework of its own. */
    static void beforeCall(int call, boolean inMainCode) {
        if (CallsSinceLook.has(call)) {
            return;
        }
        long last = lastSeen;
        lastSeen = System.nanoTime();
        if (SettingCalls.isOfRepository(call)
                || (inMainCode && lastSeen - last > LONGEST_PAUSE_NANOS)) {
            take();
        }
        dueAtReturn = true;
    }

    static void beforeReturn() {
        if (dueAtReturn) {
            dueAtReturn = false;
            take();
        }
    }

    /** With few objects, most calls get looks of their own. */
    private static void take() {
        long now = System.nanoTime();
        if (LibraryState.isLarge() && spent * SHARE < now - start && Looks.tryToBegin()) {
            try {
                // What is new would have had to be read by some look.
                idleNanos = Looks.lookInBetween().isEmpty() ? lastSeen - now : idleNanos;
                spent += idleNanos;
            } finally {
                Looks.end();
            }
        }
    }
}
