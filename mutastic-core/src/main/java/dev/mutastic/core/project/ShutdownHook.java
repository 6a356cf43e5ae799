package dev.mutastic.core.project;

/** Work that is done when this is closed, or else when the JVM shuts down. It may run twice. */
public final class ShutdownHook implements AutoCloseable {
    private static final Thread NEVER_ADDED = new Thread(() -> {});

    private final Runnable work;
    private final Thread thread;

    public ShutdownHook(Runnable work) {
        this.work = work;
        this.thread = new Thread(work, "mutastic-shutdown");
        Runtime.getRuntime().addShutdownHook(thread);
    }

    /** True from before the first hook starts. */
    public static boolean isShuttingDown() {
        try {
            Runtime.getRuntime().removeShutdownHook(NEVER_ADDED);
            return false;
        } catch (IllegalStateException shuttingDown) {
            return true;
        }
    }

    @Override
    public void close() {
        work.run();
        try {
            Runtime.getRuntime().removeShutdownHook(thread);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and finds nothing left to do.
        }
    }
}
