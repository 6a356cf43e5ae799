package dev.mutastic.worker.lab;

import dev.mutastic.worker.protocol.Call;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Knows the step that a script is at, to name those that only the clock could stop. */
public final class RunningCall {
    private static final List<String> TOO_SLOW = new ArrayList<>();
    private static volatile @Nullable Call call;

    private RunningCall() {}

    static void is(@Nullable Call running) {
        call = running;
    }

    public static synchronized void tookTooLong() {
        Call slow = call;
        if (slow != null) {
            TOO_SLOW.add(slow.name + slow.descriptor);
        }
    }

    /** The names and descriptors of those that took too long since this was last asked. */
    public static synchronized List<String> takeTooSlow() {
        List<String> taken = new ArrayList<>(TOO_SLOW);
        TOO_SLOW.clear();
        return taken;
    }
}
