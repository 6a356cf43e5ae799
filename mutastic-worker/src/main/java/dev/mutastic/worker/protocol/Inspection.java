package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Run tests with and without a mutant, and answer with the {@link Sightings} that differ. */
public final class Inspection {
    public int mutant;

    /** The classes that take {@link Form#SINGLE}. */
    public List<String> singleClasses = new ArrayList<>();

    /** Each is {@code Class#method}. */
    public List<String> tests = new ArrayList<>();

    /**
     * The project's methods that may read state back, as {@code com.example.Cart#size}; null if
     * they are as last time.
     */
    public @Nullable List<String> accessors;

    /** Whether a class initialiser may run the mutant, so that it needs classes of its own. */
    public boolean inInitialiser;

    /** Whether the classes of earlier inspections are to be dropped. */
    public boolean renews;

    /** Whether to answer only with the inputs that the one test gives before the mutant runs. */
    public boolean surveys;

    /** If there are any, the one test runs with each of these in turn, and never as it is. */
    public List<Variation> variations = new ArrayList<>();

    public double timeoutFactor = 1;
}
