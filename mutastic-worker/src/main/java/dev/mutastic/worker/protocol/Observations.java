package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;

/** What came of an {@link Experiment}. */
public final class Observations {
    /** What came of one script. */
    public static final class One {
        public boolean reached;

        /** Whether the mutated code computed something else than the real code. */
        public boolean differed;

        /** How near the operands of the mutated comparison came; 0 if that is not known. */
        public long gap;

        /** Those operands, if they are longs or floating-point numbers. */
        public List<Term> compared = new ArrayList<>();

        /** The fields that end up different, as {@code com.example.Cart#total}. */
        public List<String> changedFields = new ArrayList<>();

        /** Numbers that stand for the branches that it took with the mutant, and how often. */
        public int[] branches = new int[0];

        public int threwAt = -1;
        public boolean discarded;
        public boolean leavesState;

        /** The calls that tell the mutant apart; empty if none does. */
        public List<Call> telling = new ArrayList<>();

        public Ending today = new Ending();
        public Ending withMutant = new Ending();
    }

    /** In the scripts' order. */
    public List<One> scripts = new ArrayList<>();

    /** Each script that the clock had to stop, up to that step; or the one getter that it did. */
    public List<List<Call>> slowCalls = new ArrayList<>();

    /** The script after these would not end, so the worker has. */
    public boolean retire;
}
