package dev.mutastic.core.engine.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.worker.protocol.Limits;
import dev.mutastic.worker.protocol.Result;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;

class LeftThreadsTest {
    private static final String CODE =
            """
            package shop;
            import java.util.*;
            import java.util.concurrent.*;
            public class Code {
                static final ScheduledExecutorService POOL = Executors.newScheduledThreadPool(1);
                static final Semaphore STARTED = new Semaphore(0);
                static void sleep(long millis) { STARTED.release(); try { Thread.sleep(millis); } catch (Exception e) {} }
                static Thread virtual(Runnable job) throws Exception {
                    return (Thread) Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, job);
                }

                public static void cancels() { POOL.schedule(() -> {}, 1, TimeUnit.HOURS).cancel(false); }
                public static void schedules() { POOL.schedule(() -> {}, 1, TimeUnit.HOURS); }
                public static void delays() { CompletableFuture.delayedExecutor(1, TimeUnit.HOURS).execute(() -> {}); }
                public static void times() { new Timer().schedule(new TimerTask() { public void run() {} }, 3_600_000); }
                public static void sleepsInAnOldThread() throws Exception { POOL.execute(() -> sleep(3_600_000)); STARTED.acquire(); }
                public static void burnsInTheJdk() throws Exception {
                    new Thread(java.util.stream.Stream.generate(Object::new)::count).start();
                }
                public static void sleepsVirtually() throws Exception { virtual(() -> sleep(3_600_000)); STARTED.acquire(); }
                public static void joinsAVirtualSleeper() throws Exception { virtual(() -> sleep(1_000)).join(); STARTED.acquire(); }
            }
            """;

    @TempDir private Path folder;

    @Test
    void whatWillRunLaterIsFoundOnce() throws IOException, WorkerLost {
        try (OneWorker worker = new OneWorker(folder, CODE)) {
            assertThat(run(worker, "cancels").leakedThreads).isEmpty();
            for (String method : new String[] {"schedules", "delays", "times"}) {
                Result result = run(worker, method);
                assertThat(result.leakedThreads).containsExactly("shop.Code." + method);
                assertThat(result.leftWorkToDo).isTrue();
            }
            assertThat(run(worker, "sleepsInAnOldThread").leakedThreads)
                    .anyMatch(entry -> entry.startsWith("shop.Code.lambda$"));
            assertThat(run(worker, "cancels").leftWorkToDo).isFalse();
            assertThat(run(worker, "burnsInTheJdk").leftBusyThread).isTrue();
        }
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_21)
    void virtualThreadsCountLikeOthers() throws IOException, WorkerLost {
        try (OneWorker worker = new OneWorker(folder, CODE)) {
            assertThat(run(worker, "joinsAVirtualSleeper").failures).isEmpty();
            assertThat(run(worker, "sleepsVirtually").leakedThreads).hasSize(1);
        }
    }

    private static Result run(OneWorker worker, String method) throws WorkerLost {
        Limits limits = new Limits();
        limits.stuckMillis = 100;
        return worker.run(method, limits, 1);
    }
}
