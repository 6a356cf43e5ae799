package dev.mutastic.events;

import org.jspecify.annotations.Nullable;

/**
 * Tells the console of a result that waits for advice. It is in no stream: the result itself
 * follows.
 */
public final class HeldMiss extends Event<HeldMiss> {
    private static final Keys<HeldMiss> KEYS = new Keys<>();

    public static final Key.Required<HeldMiss, MutantResult> RESULT =
            KEYS.required("result", MutantResult.class);

    private HeldMiss(String reason, @Nullable Object[] values) {
        super(KEYS, reason, values);
    }

    public static HeldMiss of(MutantResult result) {
        return new HeldMiss("held-miss", KEYS.noValues()).with(RESULT, result);
    }

    @Override
    HeldMiss create(String reason, @Nullable Object[] values) {
        return new HeldMiss(reason, values);
    }
}
