package dev.mutastic.server.live;

import dev.mutastic.aggregator.store.StateFolder;
import dev.mutastic.core.project.Cancellation;
import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.Background;
import dev.mutastic.server.saved.FileContents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Looks out for another build that rewrites the classes while a goal runs on them. A test that
 * finds a class missing fails, so the goal's verdicts are then void.
 */
final class OtherBuilds implements AutoCloseable {
    private static final long LEAST_PAUSE_NANOS = 200_000_000;

    /** Looking takes at most one part in this many of a core. */
    private static final int SHARE = 30;

    /** A compiler writes nothing while it starts and reads its sources. */
    private static final long QUIET_MILLIS = 3_000;

    private static final long TICK_MILLIS = 100;

    private final BooleanSupplier disturbed;
    private final CountDownLatch ended = new CountDownLatch(1);
    private final Path cache;
    private final FileContents cached;

    OtherBuilds(BooleanSupplier disturbed, Path root, Runnable stopGoal) {
        this.disturbed = disturbed;
        this.cache = new StateFolder(root).path().resolve("cache");
        this.cached = FileContents.NONE.again(List.of(cache), path -> true);
        new Background("mutastic-output").execute(() -> watch(stopGoal));
    }

    /** Once the goal has returned. If its verdicts are void, deletes what it stored. */
    boolean voidGoal() {
        if (!disturbed.getAsBoolean()) {
            return false;
        }
        for (Path file :
                FileContents.NONE.again(List.of(cache), path -> true).changedSince(cached)) {
            try {
                Files.deleteIfExists(file);
            } catch (IOException e) {
                throw AtomicFile.cannotWrite(file, e);
            }
        }
        return true;
    }

    /** Waits until the mark has stayed the same for a while. */
    static void awaitEnd(Supplier<?> mark, Cancellation cancellation) {
        for (Object last = null, now = mark.get(); !now.equals(last); now = mark.get()) {
            last = now;
            for (long waited = 0; waited < QUIET_MILLIS; waited += TICK_MILLIS) {
                cancellation.check();
                try {
                    Thread.sleep(TICK_MILLIS);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    cancellation.cancel();
                }
            }
        }
    }

    @Override
    public void close() {
        ended.countDown();
    }

    private void watch(Runnable stopGoal) {
        try {
            for (long pause = LEAST_PAUSE_NANOS; !ended.await(pause, TimeUnit.NANOSECONDS); ) {
                long start = System.nanoTime();
                if (disturbed.getAsBoolean()) {
                    stopGoal.run();
                    return;
                }
                pause = Math.max(LEAST_PAUSE_NANOS, (System.nanoTime() - start) * SHARE);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
