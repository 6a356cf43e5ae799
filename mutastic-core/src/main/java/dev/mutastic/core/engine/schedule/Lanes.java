package dev.mutastic.core.engine.schedule;

import dev.mutastic.core.engine.trial.Lane;
import dev.mutastic.core.engine.workers.Slots;
import dev.mutastic.core.project.Tuning;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Works through a queue on several lanes at once, and stops them all if one fails. */
final class Lanes {

    private Lanes() {}

    /** Every lane but the first joins in once it has a slot, which it keeps. */
    static <T> void drain(
            List<Lane> lanes, Slots slots, List<T> items, BiConsumer<Lane, T> action) {
        drain(lanes, slots, items, 0, action);
    }

    /**
     * @param coldNanos what a lane's first item may take longer, as its JVM is new
     */
    static <T> void drain(
            List<Lane> lanes,
            Slots slots,
            List<T> items,
            long coldNanos,
            BiConsumer<Lane, T> action) {
        AtomicInteger finished = new AtomicInteger();
        MutantQueue<T> queue = new MutantQueue<>(items, lanes.size());
        CountDownLatch done = new CountDownLatch(1);
        List<CompletableFuture<Void>> running = new ArrayList<>();
        for (Lane lane : lanes) {
            running.add(
                    CompletableFuture.runAsync(
                            () -> {
                                try {
                                    if (lane != lanes.get(0) && items.size() < Tuning.SHORT_QUEUE) {
                                        awaitHeadStart(done, finished, items.size(), coldNanos);
                                    }
                                    if (lane != lanes.get(0)
                                            && !slots.take(lane, () -> !queue.isEmpty())) {
                                        return;
                                    }
                                    int taker = lanes.indexOf(lane);
                                    for (Optional<T> item = queue.take(taker);
                                            item.isPresent();
                                            item = queue.take(taker)) {
                                        action.accept(lane, item.get());
                                        finished.incrementAndGet();
                                        lane.unlockServers();
                                    }
                                } finally {
                                    lane.unlockServers();
                                    queue.clear();
                                    done.countDown();
                                }
                            },
                            Lanes::start));
        }
        join(running);
    }

    /** On all the lanes at once. They must have their slots. */
    static void forEach(Collection<Lane> lanes, Consumer<Lane> action) {
        join(
                lanes.stream()
                        .map(
                                lane ->
                                        CompletableFuture.runAsync(
                                                () -> {
                                                    try {
                                                        action.accept(lane);
                                                    } finally {
                                                        lane.unlockServers();
                                                    }
                                                },
                                                Lanes::start))
                        .toList());
    }

    private static void join(List<CompletableFuture<Void>> running) {
        try {
            CompletableFuture.allOf(running.toArray(CompletableFuture<?>[]::new)).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work, "mutastic-lane");
        thread.setDaemon(true);
        thread.start();
    }

    /**
     * The first lane is warm, and may be done with a short queue before another JVM has started. So
     * the others wait for as long as its pace says that it will.
     */
    private static void awaitHeadStart(
            CountDownLatch done, AtomicInteger finished, int items, long coldNanos) {
        long start = System.nanoTime();
        try {
            while (!done.await(Tuning.HEAD_START_MILLIS, TimeUnit.MILLISECONDS)) {
                long elapsed = System.nanoTime() - start;
                long each = elapsed / (finished.get() + 1);
                // The first items are the slowest, so the pace says little until some time has
                // gone.
                if (2 * elapsed >= coldNanos && each * (items - finished.get() - 1) >= coldNanos) {
                    return;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
