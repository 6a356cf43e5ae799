package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;

/** Run one test alone, and answer with its {@link TestTrace}. */
public final class TraceRequest {
    /** {@code Class#method}, or a class alone. */
    public String test = "";

    /** The mutant to switch on, or -1. */
    public int mutant = -1;

    public List<String> singleClasses = new ArrayList<>();

    /** Whether it gets a new copy of the project's classes, and their initialisers are traced. */
    public boolean fresh;

    /** Whether the classes are the JVM's own, as a named module with services cannot be copied. */
    public boolean inPlace;

    /** A trace with this hash is known already, and is sent without its details. */
    public long knownHash;

    public Limits limits = new Limits();
}
