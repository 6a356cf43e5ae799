package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;

/** Run tests with no mutant in, and answer with a {@link Transcript} of their calls. */
public final class Rehearsal {
    /** Each is {@code Class#method}, or a class alone. */
    public List<String> tests = new ArrayList<>();

    public double timeoutFactor = 1;
}
