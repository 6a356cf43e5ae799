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

    /** The libraries that scripts may call, as a {@link Transcript} names them. */
    public List<String> libraries = new ArrayList<>();

    /** The calls with no argument by which tests read objects, each without its receiver. */
    public List<Call> readers = new ArrayList<>();

    /** The static fields that scripts may change, as the tests do all the time. */
    public List<Integer> caches = new ArrayList<>();

    /** The static fields whose first change may only be that they are filled on first use. */
    public List<Integer> lazy = new ArrayList<>();

    /** The numbers of the methods whose branches are followed. */
    public List<Integer> followed = new ArrayList<>();

    /** Whether the mutant is at a comparison of longs or of floating-point numbers. */
    public boolean comparesWide;

    /** If not null, each script ends in the list of these calls. */
    public @Nullable Noting noting;

    public double timeoutFactor = 1;
}
