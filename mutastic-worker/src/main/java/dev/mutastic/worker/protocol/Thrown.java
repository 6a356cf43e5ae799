package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;

/** One exception of a {@link TestReport}. */
public final class Thrown {
    public String type = "";
    public boolean isAssertion;

    /** Why the JVM rejected a class, if that is what this says. */
    public String rejection = "";

    /** The class of each frame, the innermost first. */
    public List<String> frames = new ArrayList<>();
}
