package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Run tests, with or without a mutant, and answer with a {@link Result}. */
public final class Task {
    /** Which copy of the project's classes the tests use. */
    public enum State {
        /** The one that earlier tasks used. */
        WARM,
        /** A new one, which later tasks go on using. */
        RENEWED,
        /** A new one, for this task alone. */
        THROWAWAY
    }

    /** One test, or a container whose tests cannot be split, with its limits. */
    public static final class Selected {
        public String id = "";
        public Limits limits = new Limits();
    }

    /** The mutant to switch on, or -1. */
    public int mutant = -1;

    /** The classes that take {@link Form#SINGLE}. The task must be the first to load them. */
    public List<String> singleClasses = new ArrayList<>();

    public State state = State.WARM;

    /** Each list is one launch. With none, Surefire's provider runs the whole suite. */
    public List<List<Selected>> launches = new ArrayList<>();

    /** If there are any, these classes are initialised and no test runs. */
    public List<String> initialise = new ArrayList<>();

    /** For whatever has no limits of its own. */
    public Limits limits = new Limits();

    /** The limits of single tests in a run of the whole suite, by {@code Class#method}. */
    public Map<String, Limits> limitsByName = new HashMap<>();

    public double timeoutFactor = 1;

    /** Run in an unusual time zone. */
    public boolean elsewhere;

    /** Record coverage. */
    public boolean record;

    /** Run as Surefire would, with no guard against a mutant, and count each class's tests. */
    public boolean ordinary;

    public boolean stopAtFailure = true;

    /** Whether a test that may go on for seconds past its step budget is stopped early. */
    public boolean handsOver;

    /**
     * If not null, what any other command does to the libraries' state is looked at from now on.
     */
    public int @Nullable [] harmlessCommands;

    /** With those: the ones that change something, each with its fields if they are known. */
    public Map<Integer, List<String>> touchingCommands = new HashMap<>();

    /** The commands by which these tests once left something, whose operands are noted. */
    public int[] comparedCommands = new int[0];

    /** Whether no test takes over what the mutant has computed in another. */
    public boolean testsStandAlone;

    /** Whether the tests start their application anew, and it is closed after them. */
    public boolean restarts;

    /**
     * Whether the application is closed first, so that the tests start one that later tasks use
     * too.
     */
    public boolean endsApplication;

    /** Whether to hash the static fields that it changes. */
    public boolean hashesState;

    /** Whether to say what each selected test stores in the libraries. */
    public boolean notesContents;

    /** Whether a pass is followed by a look at the libraries, for {@link Result#beanFields}. */
    public boolean watchesBeans;

    /** Tests and containers, by unique id, whose failures mean nothing. */
    public List<String> leftOut = new ArrayList<>();

    /** Whether standard input blocks, as under Surefire. Otherwise it is empty. */
    public boolean inputBlocks;

    /** What the build lets one JVM's tests take in all; 0 for no limit. */
    public int buildSeconds;
}
