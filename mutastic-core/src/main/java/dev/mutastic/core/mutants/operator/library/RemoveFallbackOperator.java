package dev.mutastic.core.mutants.operator.library;

import java.util.List;
import java.util.Map;

/** Takes the value of an {@code Optional} as if it could not be empty. */
final class RemoveFallbackOperator extends CallOperator {
    private static final Map<String, String> GETTERS =
            Map.of(
                    "java/util/Optional",
                    "get",
                    "java/util/OptionalInt",
                    "getAsInt",
                    "java/util/OptionalLong",
                    "getAsLong",
                    "java/util/OptionalDouble",
                    "getAsDouble");

    RemoveFallbackOperator() {
        super(
                "optional/remove-fallback",
                "Takes the value of an `Optional` as if it could not be empty.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        String getter = GETTERS.get(call.owner());
        return getter != null && call.isNamed("orElse", "orElseGet")
                ? Rewrites.shorten(call, getter, 0)
                : List.of();
    }
}
