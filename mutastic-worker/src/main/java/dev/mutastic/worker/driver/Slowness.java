package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.OutwardCalls;
import dev.mutastic.worker.agent.Steps;
import dev.mutastic.worker.protocol.Failure;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Suspects a failure of being a time limit that only our probes or guards made the test miss. */
final class Slowness {
    /** Fewer steps lose no more than some milliseconds to us. */
    private static final long FEW_STEPS = 1_000_000;

    private static final Pattern OF_TIME = Pattern.compile("(?i)timed?out|interrupt");

    private Slowness() {}

    /** {@code usualSteps} are those that the test takes with no mutant in. */
    static boolean mayExplain(@Nullable Throwable thrown, long usualSteps) {
        long steps = Steps.turnsTaken() + Steps.workDone();
        if (thrown == null || steps < FEW_STEPS) {
            return false;
        }
        Failure failure = Failures.of(thrown, false);
        if (failure.exceptions.stream().anyMatch(OF_TIME.asPredicate())
                || isThrownByTimer(thrown)) {
            return true;
        }
        boolean byCode =
                failure.thrower == Failure.Thrower.CODE || thrown instanceof VirtualMachineError;
        // A library's time limit may go by any name, so a test that has done much more than usual
        // is doubted too.
        return Steps.clockWasRead()
                || (!byCode && OutwardCalls.wereMade() && steps - usualSteps > usualSteps / 2);
    }

    private static boolean isThrownByTimer(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (Effects.isProjectClass(frame.getClassName())) {
                return false;
            }
            if (OF_TIME.matcher(frame.getClassName()).find()) {
                return true;
            }
        }
        return false;
    }
}
