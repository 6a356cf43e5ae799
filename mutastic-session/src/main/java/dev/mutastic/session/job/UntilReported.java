package dev.mutastic.session.job;

import dev.mutastic.core.project.ShutdownHook;
import dev.mutastic.events.model.SetupException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Keeps a JVM that was told to end alive until a run has written the reports of what it has judged.
 */
public final class UntilReported {
    /** A run that hangs must not keep the user from stopping it. */
    private static final long MOST_SECONDS = 30;

    private UntilReported() {}

    /**
     * @throws SetupException if the JVM is ending, so that the build goes no further
     */
    public static <T> T get(Supplier<T> run) {
        check();
        CountDownLatch reported = new CountDownLatch(1);
        ShutdownHook hook = new ShutdownHook(() -> await(reported));
        try {
            T outcome = run.get();
            check();
            return outcome;
        } finally {
            reported.countDown();
            hook.close();
        }
    }

    public static void run(Runnable run) {
        get(
                () -> {
                    run.run();
                    return true;
                });
    }

    private static void check() {
        if (ShutdownHook.isShuttingDown()) {
            throw new SetupException(
                    "The run was stopped before it finished. Run it again to go on from there.");
        }
    }

    private static void await(CountDownLatch reported) {
        try {
            reported.await(MOST_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
