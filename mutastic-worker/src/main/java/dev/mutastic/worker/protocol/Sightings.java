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

        public Ending today = new Ending();
        public Ending withMutant = new Ending();
    }

    public List<One> found = new ArrayList<>();

    /** The tests would not end, so the worker has. */
    public boolean retire;
}
