package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;

/** The engine's second message, once the mutants are known: what is instrumented, and how. */
public final class Plan {
    public List<String> mainClasses = new ArrayList<>();
    public List<String> otherClasses = new ArrayList<>();

    /** Those of the other classes into which Kotlin has inlined code that has a mutant. */
    public List<String> inliningClasses = new ArrayList<>();

    /** Each as {@code Class.field}. */
    public List<String> staticFields = new ArrayList<>();

    public int probes;

    /** How many numbers there are for the commands that the project gives to libraries. */
    public int commands;

    /** The main code's come first, and are so many. */
    public int mainCommands;

    /** Pairs of one that is a call for a result, and the number of its method or -1. */
    public int[] queries = new int[0];

    /** Whether the worker gets experiments and rehearsals rather than tasks. */
    public boolean lab;

    /** Whether it gets requests for traces rather than tasks. */
    public boolean traces;

    public Form form = Form.SWITCHED;

    /** The mutant that {@link Form#PLAIN} puts in, or -1. */
    public int mutant = -1;

    /**
     * The folder of the class files that stand in for the project's, if any. They hold the mutant.
     */
    public String standIns = "";

    /** Whether tests run one at a time, whatever the project's settings. */
    public boolean serial = true;

    /** How many numbers there are for methods that report their entry; 0 if none does. */
    public int methods;

    /** See {@link Result#readAdders}. */
    public boolean readsAdders = true;

    /** See {@link Result#statistics}. */
    public List<String> statistics = new ArrayList<>();

    /** Whether to note what the tests ask for, as the cache needs. */
    public boolean notesInputs;
}
