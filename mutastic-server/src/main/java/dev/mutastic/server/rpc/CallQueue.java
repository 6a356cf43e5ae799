package dev.mutastic.server.rpc;

import dev.mutastic.events.model.SetupException;
import dev.mutastic.server.live.LiveBuild;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works through one client's calls in their order, while the client's messages are still read. */
public final class CallQueue implements AutoCloseable {
    private final LiveBuild build;
    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(
                    task -> {
                        Thread daemon = new Thread(task, "mutastic-calls");
                        daemon.setDaemon(true);
                        return daemon;
                    });
    private final Set<CompletableFuture<?>> open = ConcurrentHashMap.newKeySet();
    private @Nullable CompletableFuture<?> running;

    public CallQueue(LiveBuild build) {
        this.build = build;
    }

    /** Cancelling the future stops this call and no other, whether it runs or still waits. */
    public <T> CompletableFuture<T> submit(Function<BuildCall, T> work) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        open.add(answer);
        answer.whenComplete(
                (value, failure) -> {
                    open.remove(answer);
                    stopIfRunning(answer);
                });
        thread.execute(() -> run(work, answer));
        return answer;
    }

    /** Cancels every call. */
    @Override
    public void close() {
        thread.shutdown();
        open.forEach(answer -> answer.cancel(true));
    }

    private <T> void run(Function<BuildCall, T> work, CompletableFuture<T> answer) {
        try {
            T value;
            setRunning(answer);
            try {
                BuildCall call = new BuildCall(build, answer::isCancelled);
                call.checkWanted();
                value = work.apply(call);
            } finally {
                setRunning(null);
            }
            answer.complete(value);
        } catch (RuntimeException | Error e) {
            if (!(e instanceof SetupException || e instanceof CancellationException)) {
                // A fault of ours. The client gets one line, and keeps standard error as its log.
                e.printStackTrace();
            }
            answer.completeExceptionally(e);
        }
    }

    /** Waits for a cancellation that is under way, which must not hit the next call. */
    private synchronized void setRunning(@Nullable CompletableFuture<?> answer) {
        running = answer;
    }

    private synchronized void stopIfRunning(CompletableFuture<?> answer) {
        if (answer.equals(running)) {
            build.cancel();
        }
    }
}
