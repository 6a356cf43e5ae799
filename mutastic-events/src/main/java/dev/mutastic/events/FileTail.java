package dev.mutastic.events;

import dev.mutastic.events.Key.Extra;
import dev.mutastic.events.Key.Required;
import org.jspecify.annotations.Nullable;

/** The time that a source file's mutants took. Follows the file's {@link FileDone}. */
public final class FileTail extends Event<FileTail> {
    static final String REASON = "file-tail";

    private static final Keys<FileTail> KEYS = new Keys<>();

    public static final Required<FileTail, String> FILE = KEYS.required("file", String.class);
    public static final Extra<FileTail, String> MODULE = KEYS.extra("module", String.class);
    public static final Required<FileTail, Long> MAIN_LOOP_MS =
            KEYS.required("mainLoopMs", Long.class);
    public static final Required<FileTail, Long> SURVIVOR_TAIL_MS =
            KEYS.required("survivorTailMs", Long.class);
    public static final Required<FileTail, Double> TAIL_FRACTION =
            KEYS.required("tailFraction", Double.class);
    public static final Required<FileTail, Boolean> TAIL_DOMINATED =
            KEYS.required("tailDominated", Boolean.class);
    public static final Required<FileTail, Double> TAIL_PCT =
            KEYS.required("tailPct", Double.class);

    private FileTail(String reason, @Nullable Object[] values) {
        super(KEYS, reason, values);
    }

    static FileTail blank() {
        return new FileTail(REASON, KEYS.noValues());
    }

    public static FileTail of(String file, PhaseTimings timings) {
        return blank().with(FILE, file)
                .with(MAIN_LOOP_MS, timings.mainLoopMs())
                .with(SURVIVOR_TAIL_MS, timings.survivorTailMs())
                .with(TAIL_FRACTION, timings.tailFraction())
                .with(TAIL_DOMINATED, timings.tailDominated())
                .with(TAIL_PCT, Math.round(1000 * timings.tailFraction()) / 10.0);
    }

    public String file() {
        return get(FILE);
    }

    public PhaseTimings timings() {
        return new PhaseTimings(
                get(MAIN_LOOP_MS), get(SURVIVOR_TAIL_MS), get(TAIL_FRACTION), get(TAIL_DOMINATED));
    }

    @Override
    FileTail create(String reason, @Nullable Object[] values) {
        return new FileTail(reason, values);
    }
}
