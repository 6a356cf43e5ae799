package dev.mutastic.worker.lab;

import dev.mutastic.worker.protocol.Call;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Knows how far a script has come, to name those that only the clock could stop. */
public final class RunningCall {
    private static final List<List<Call>> TOO_SLOW = new ArrayList<>();
    private static volatile @Nullable List<Call> calls;

    private RunningCall() {}

    /** The last of these is running. */
    static void is(@Nullable List<Call> running) {
        calls = running;
    }

    public static synchronized void tookTooLong() {
        List<Call> slow = calls;
        if (slow != null) {
            TOO_SLOW.add(new ArrayList<>(slow));
        }
    }

    /** Those that took too long since this was last asked, each up to the step that did. */
    public static synchronized List<List<Call>> takeTooSlow() {
        List<List<Call>> taken = new ArrayList<>(TOO_SLOW);
        TOO_SLOW.clear();
        return taken;
    }
}
