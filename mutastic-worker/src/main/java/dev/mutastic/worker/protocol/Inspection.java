package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;

/** Run tests with and without a mutant, and answer with the {@link Sightings} that differ. */
public final class Inspection {
    public int mutant;

    /** The classes that take {@link Form#SINGLE}. */
    public List<String> singleClasses = new ArrayList<>();

    /** Each is {@code Class#method}. */
    public List<String> tests = new ArrayList<>();

    /** The project's methods that may read state back, as {@code com.example.Cart#size}. */
    public List<String> accessors = new ArrayList<>();

    public double timeoutFactor = 1;
}
