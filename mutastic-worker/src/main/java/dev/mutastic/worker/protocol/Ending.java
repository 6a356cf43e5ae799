package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;

/** What came of a {@link Call}. */
public final class Ending {
    /** How it ended. */
    public enum Kind {
        RETURNED,
        /** It is void, or gave what source cannot spell. */
        COMPLETED,
        THREW,
        HUNG,
        /** It could not be made, ran out of memory, or tried to reach outside the JVM. */
        BROKEN
    }

    public Kind kind = Kind.COMPLETED;

    /** What it returned, or the message of what it threw if a test may rely on that. */
    public Term value = new Term();

    /** The descriptors of what was thrown and of its superclasses. */
    public List<String> thrown = new ArrayList<>();

    public static Ending of(Kind kind) {
        Ending ending = new Ending();
        ending.kind = kind;
        return ending;
    }

    public boolean isNormal() {
        return kind == Kind.RETURNED || kind == Kind.COMPLETED;
    }
}
