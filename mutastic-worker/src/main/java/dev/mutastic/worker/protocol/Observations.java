package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;

/** What came of an {@link Experiment}. */
public final class Observations {
    /** What came of one script. */
    public static final class One {
        public boolean reached;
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

    /** The script after these would not end, so the worker has. */
    public boolean retire;
}
