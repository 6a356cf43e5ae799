package dev.mutastic.events;

import dev.mutastic.events.Key.Extra;
import dev.mutastic.events.Key.Required;
import org.jspecify.annotations.Nullable;

/** Says that the results of a source file's mutants are final. */
public final class FileDone extends Event<FileDone> {
    static final String REASON = "file-done";

    private static final Keys<FileDone> KEYS = new Keys<>();

    public static final Required<FileDone, String> FILE = KEYS.required("file", String.class);
    public static final Extra<FileDone, String> MODULE = KEYS.extra("module", String.class);
    public static final Required<FileDone, Integer> MUTANTS = count("mutants");
    public static final Required<FileDone, Integer> KILLED = count("killed");
    public static final Required<FileDone, Integer> SURVIVED = count("survived");
    public static final Required<FileDone, Integer> TIMEOUT = count("timeout");
    public static final Required<FileDone, Integer> NO_COVERAGE = count("noCoverage");
    public static final Required<FileDone, Integer> IGNORED = count("ignored");

    private FileDone(String reason, @Nullable Object[] values) {
        super(KEYS, reason, values);
    }

    static FileDone blank() {
        return new FileDone(REASON, KEYS.noValues());
    }

    public static FileDone of(String file, Tally tally) {
        return blank().with(FILE, file)
                .with(MUTANTS, tally.total())
                .with(KILLED, tally.killed())
                .with(SURVIVED, tally.survived())
                .with(TIMEOUT, tally.timeout())
                .with(NO_COVERAGE, tally.noCoverage())
                .with(IGNORED, tally.ignored());
    }

    public Tally tally() {
        return new Tally(get(KILLED), get(SURVIVED), get(TIMEOUT), get(NO_COVERAGE), get(IGNORED));
    }

    @Override
    FileDone create(String reason, @Nullable Object[] values) {
        return new FileDone(reason, values);
    }

    private static Required<FileDone, Integer> count(String name) {
        return KEYS.required(name, Integer.class);
    }
}
