package dev.mutastic.server.agent;

import dev.mutastic.events.Event;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.ReviewStage;
import dev.mutastic.events.RunStarted;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Tells a client how far a call is, in words that hold none of the project's text. */
final class ToolProgress implements EventSink, AutoCloseable {
    /** Many clients give a call up after a minute in which they have heard nothing of it. */
    private static final Executor AFTER_A_WHILE =
            CompletableFuture.delayedExecutor(5, TimeUnit.SECONDS, Runnable::run);

    /** The protocol wants a higher number each time, also if no mutant has been judged since. */
    private static final double LEAST_STEP = 1.0 / 1024;

    /** One notification for each mutant would be thousands. */
    private static final int STEPS = 50;

    /** Sends one notification. */
    interface Listener {
        void hear(double done, @Nullable Double total, String message);
    }

    private final Listener listener;
    private final Set<MutantKey> judged = new HashSet<>();
    private int expected;
    private double sent = -LEAST_STEP;
    private String message = "Waiting for an earlier call";
    private boolean closed;

    ToolProgress(Listener listener) {
        this.listener = listener;
        AFTER_A_WHILE.execute(this::repeat);
    }

    @Override
    public void accept(Event<?> event) {
        if (event instanceof RunStarted started) {
            expect(Objects.requireNonNullElse(started.get(RunStarted.MUTANTS), 0));
        } else if (event instanceof MutantResult result && result.get(MutantResult.RANK) == null) {
            judged(result.key());
        } else if (event instanceof ReviewStage stage) {
            say("At the stage " + stage.get(ReviewStage.STAGE).name());
        }
    }

    /**
     * @param mutants 0 if that is not known, as at the start of a reactor's run
     */
    synchronized void expect(int mutants) {
        expected = mutants;
        say("Running the tests with no mutant in");
    }

    synchronized void say(String words) {
        message = words;
        if (!closed) {
            sent = Math.max(judged.size(), sent + LEAST_STEP);
            listener.hear(
                    sent,
                    expected > 0 && sent <= expected ? Double.valueOf(expected) : null,
                    words);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
    }

    private synchronized void judged(MutantKey mutant) {
        int step = expected == 0 ? STEPS : 1 + expected / STEPS;
        if (judged.add(mutant)) {
            message =
                    "Judged "
                            + judged.size()
                            + (expected == 0 ? "" : " of " + expected)
                            + " mutants";
            if ((judged.size() - 1) % step == 0 || judged.size() == expected) {
                say(message);
            }
        }
    }

    private synchronized void repeat() {
        if (!closed) {
            say(message);
            AFTER_A_WHILE.execute(this::repeat);
        }
    }
}
