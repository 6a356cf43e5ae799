package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.LibraryCommands;
import dev.mutastic.worker.protocol.Failure;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Describes what a test threw. */
final class Failures {
    private static final int MOST_CAUSES = 8;
    private static final int MOST_FRAMES = 6;
    private static final int MOST_CHARACTERS = 2_000;

    private Failures() {}

    /** Asking for the message may run the user's code, so that is done only when {@code inFull}. */
    static Failure of(@Nullable Throwable thrown, boolean inFull) {
        Failure failure = new Failure();
        StringBuilder detail = new StringBuilder();
        for (Throwable at = thrown;
                at != null && failure.exceptions.size() < MOST_CAUSES;
                at = at.getCause()) {
            failure.exceptions.add(at.getClass().getName());
            for (StackTraceElement frame : at.getStackTrace()) {
                if (Effects.isProjectClass(frame.getClassName())) {
                    failure.place =
                            31 * failure.place
                                    + Objects.hash(frame.getClassName(), frame.getLineNumber());
                }
            }
            boolean rejected = at instanceof VerifyError || at instanceof ClassFormatError;
            if (rejected && namesMutableClass(String.valueOf(at.getMessage()))) {
                failure.kind = Failure.Kind.BROKEN;
            }
            if (failure.thrower == Failure.Thrower.UNKNOWN) {
                failure.thrower = thrower(at);
            }
            if (inFull || rejected) {
                describe(at, detail.append(at == thrown ? "" : "Caused by: "));
            }
        }
        failure.place =
                Objects.hash(failure.place, failure.exceptions, LibraryCommands.hashOfGiven());
        failure.detail = detail.toString();
        return failure;
    }

    private static boolean namesMutableClass(String message) {
        for (String word : message.replace('/', '.').split("[^\\w.$]+")) {
            if (Effects.mayHoldMutant(word)
                    || Effects.mayHoldMutant(word.replaceAll("\\.[^.]*$", ""))) {
                return true;
            }
        }
        return false;
    }

    private static Failure.Thrower thrower(Throwable thrown) {
        boolean assertion = thrown instanceof AssertionError;
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (Effects.isMainClass(frame.getClassName())) {
                return Failure.Thrower.CODE;
            }
            if (Effects.isProjectClass(frame.getClassName())) {
                return assertion ? Failure.Thrower.ASSERTION : Failure.Thrower.TEST;
            }
        }
        return assertion ? Failure.Thrower.ASSERTION : Failure.Thrower.UNKNOWN;
    }

    private static void describe(Throwable thrown, StringBuilder into) {
        String headline;
        try {
            headline = thrown.toString();
        } catch (RuntimeException brokenMessage) {
            headline = thrown.getClass().getName();
        }
        into.append(headline, 0, Math.min(headline.length(), MOST_CHARACTERS)).append('\n');
        int frames = 0;
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (Effects.isProjectClass(frame.getClassName()) && frames++ < MOST_FRAMES) {
                into.append("  in ")
                        .append(Threads.where(new StackTraceElement[] {frame}))
                        .append('\n');
            }
        }
    }
}
