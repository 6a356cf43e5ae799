package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Effects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells the messages that the project wrote from those of the JDK, which change with its version.
 */
final class ExceptionMessages {
    private static final int LONGEST = 200;

    /** The JVM throws these in the project's own frames. */
    private static final Pattern OF_THE_JVM =
            Pattern.compile(
                    "java\\.lang\\.((ArrayIndexOutOfBounds|ClassCast|NegativeArraySize|ArrayStore)"
                            + "Exception.*|NullPointerException: Cannot .*"
                            + "|ArithmeticException: / by zero)");

    private ExceptionMessages() {}

    /** Null if it has none that a test may rely on. */
    static @Nullable String of(Throwable thrown) {
        if (thrown instanceof Error) {
            return null;
        }
        try {
            String message = thrown.getMessage();
            Throwable cause = thrown.getCause();
            if (message == null
                    || message.length() > LONGEST
                    || (cause != null
                            && message.contains(cause.toString())
                            && !isWrappedAsItIs(message, cause))
                    || OF_THE_JVM.matcher(thrown.getClass().getName() + ": " + message).matches()) {
                return null;
            }
            return isThrownForTheProject(thrown) ? message : null;
        } catch (RuntimeException | Error ofAnOverride) {
            return null;
        }
    }

    /** Whether the message is only the text of a cause whose own message can be relied on. */
    private static boolean isWrappedAsItIs(String message, Throwable cause) {
        return message.equals(cause.toString()) && of(cause) != null;
    }

    /** By its own code, or by a check of arguments that it calls. */
    private static boolean isThrownForTheProject(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (Effects.isMainClass(frame.getClassName())) {
                return true;
            } else if (!frame.getMethodName().matches("(require|check|not)[A-Z].*")
                    || frame.getMethodName().contains("Index")) {
                return false;
            }
        }
        return false;
    }
}
