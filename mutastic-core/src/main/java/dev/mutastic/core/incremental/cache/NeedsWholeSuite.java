package dev.mutastic.core.incremental.cache;

/** Ends an attempt to run only some test classes. The message says why. */
final class NeedsWholeSuite extends RuntimeException {
    private static final long serialVersionUID = 1;

    NeedsWholeSuite(String reason) {
        super(reason);
    }

    static void unless(boolean condition, String reason) {
        if (!condition) {
            throw new NeedsWholeSuite(reason);
        }
    }
}
