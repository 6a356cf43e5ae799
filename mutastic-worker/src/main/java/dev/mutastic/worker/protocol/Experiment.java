package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Run scripts with and without a mutant, and answer with {@link Observations}. */
public final class Experiment {
    public int mutant;

    /** The classes that take {@link Form#SINGLE}. */
    public List<String> singleClasses = new ArrayList<>();

    public List<List<Call>> scripts = new ArrayList<>();

    /**
     * The project's methods that may read state back, as {@code com.example.Cart#size}; null if
     * they are as last time.
     */
    public @Nullable List<String> accessors;

    /** Whether a class initialiser may run the mutant, so that it needs classes of its own. */
    public boolean inInitialiser;

    public double timeoutFactor = 1;
}
