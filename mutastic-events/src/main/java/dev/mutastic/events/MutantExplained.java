package dev.mutastic.events;

import dev.mutastic.events.Key.Extra;
import dev.mutastic.events.Key.Required;
import dev.mutastic.events.model.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code explain} says about its mutant, after the events of the replay. */
public final class MutantExplained extends Event<MutantExplained> {
    static final String REASON = "mutant-explained";

    private static final Keys<MutantExplained> KEYS = new Keys<>();

    public static final Required<MutantExplained, String> ID = KEYS.required("id", String.class);
    public static final Required<MutantExplained, Applied> APPLIED =
            KEYS.required("applied", Applied.class);
    public static final Required<MutantExplained, MadeBy> OPERATOR =
            KEYS.required("operator", MadeBy.class);
    public static final Required<MutantExplained, String> FINGERPRINT =
            KEYS.required("fingerprint", String.class);
    public static final Required<MutantExplained, String> ID_DESCRIPTION =
            KEYS.required("idDescription", String.class);
    public static final Required<MutantExplained, String> ID_NOTE =
            KEYS.required("idNote", String.class);
    public static final Required<MutantExplained, Place> SITE = KEYS.required("site", Place.class);

    /** Only if a stored full run had the mutant. */
    public static final Extra<MutantExplained, LastResult> LAST_RUN =
            KEYS.extra("lastRun", LastResult.class);

    /**
     * The change to the bytecode.
     *
     * @param meanings what each instruction does, the original's first
     * @param note how a changed jump relates to the source
     */
    public record Applied(
            String level,
            String text,
            String original,
            String replacement,
            List<String> meanings,
            @Nullable String note) {}

    /** The operator. */
    public record MadeBy(String id, String description) {}

    /**
     * The site within its method.
     *
     * @param ordinal from 1; null if no instruction changes
     */
    public record Place(@Nullable Integer ordinal, String method, String description) {}

    /** How the last full run went for the mutant. */
    public record LastResult(Status status, @Nullable String caughtBy, String description) {}

    private MutantExplained(String reason, @Nullable Object[] values) {
        super(KEYS, reason, values);
    }

    /** An event with no field set yet. */
    public static MutantExplained blank() {
        return new MutantExplained(REASON, KEYS.noValues());
    }

    @Override
    MutantExplained create(String reason, @Nullable Object[] values) {
        return new MutantExplained(reason, values);
    }
}
