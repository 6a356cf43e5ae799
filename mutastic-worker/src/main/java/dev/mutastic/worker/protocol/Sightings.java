package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;

/** What came of an {@link Inspection}. */
public final class Sightings {
    /** A value within a test's reach that the mutant changes. */
    public static final class One {
        public String test = "";

        /** The number of the variable, field or result that the test holds. */
        public int spot;

        /** The calls that lead from there to the value, each on what the one before gave. */
        public List<Call> path = new ArrayList<>();

        /** Whether the path's one call is of a mock, and the endings count how often it came. */
        public boolean countsCalls;

        public Ending today = new Ending();
        public Ending withMutant = new Ending();
    }

    public List<One> found = new ArrayList<>();

    /** The place of the variation with which they were found, if variations were asked for. */
    public int variation;

    /** What a survey found, in the order in which the test gave it. */
    public List<Variation> inputs = new ArrayList<>();

    /** In a survey, how near the operands of the mutated comparison came; 0 if not known. */
    public long gap;

    /** The tests would not end, so the worker has. */
    public boolean retire;
}
