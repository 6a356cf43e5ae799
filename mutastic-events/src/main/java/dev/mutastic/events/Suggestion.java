package dev.mutastic.events;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The call behind a suggested test, where whole numbers are all that it takes.
 *
 * @param receiver the instances that are made to call the method on, outermost first
 * @param builtBy the covering test that makes its receiver the same way
 */
public record Suggestion(
        String call,
        List<String> parameters,
        List<Long> arguments,
        List<Receiver> receiver,
        String today,
        String withMutant,
        @Nullable Named named,
        @Nullable String builtBy) {
    /** One constructor call; {@code parameters} is empty if the class file has no names. */
    public record Receiver(String type, List<Long> arguments, List<String> parameters) {}

    /**
     * The constant or field whose edge the call is at.
     *
     * @param local the test's declaration of the value, if it passes it twice
     */
    public record Named(
            String name, String note, @Nullable String local, @Nullable String meaning) {}
}
