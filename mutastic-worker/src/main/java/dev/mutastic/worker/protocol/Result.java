package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What came of a {@link Task}. */
public final class Result {
    public int jdk;
    public List<Failure> failures = new ArrayList<>();

    /** The selected ids that started, in order. */
    public List<String> started = new ArrayList<>();

    /** Whether a selected id never started, though nothing failed. */
    public boolean missing;

    /**
     * The selected ids during which, or during whose set-up, the mutant computed something else.
     */
    public List<String> reached = new ArrayList<>();

    public boolean mutantRan;

    /** How often the mutated code ran, or fewer if it did on several threads. */
    public long timesRan;

    /** Whether a restarted application met, or changed, what an earlier one had left. */
    public boolean metEarlierState;

    public int testsRun;

    /** Of an ordinary run: the class of each test that passed, and of each that was skipped. */
    public List<String> passedIn = new ArrayList<>();

    public List<String> skippedIn = new ArrayList<>();

    /** The static fields whose contents are not as they were. */
    public int[] changedFields = new int[0];

    /** Those that were assigned before they were read, even if to what they held. */
    public int[] assignedFields = new int[0];

    /** Those that a class's set-up filled and a test then changed. */
    public int[] disturbedFields = new int[0];

    /**
     * As {@link Initialisation#built}, if the task only initialised classes or asked for its state.
     */
    public Map<Integer, Long> built = new HashMap<>();

    /** Whether a class initialiser ran mutated code or threw. */
    public boolean spoiledClass;

    /** Whether the tests may have used state that is not watched. */
    public boolean calledOutward = true;

    /** Pairs of a command that the project gave to a library, and how often. */
    public int[] commands = new int[0];

    /** For each of the {@link Task#comparedCommands}, hashes of what it was given. */
    public Map<Integer, List<Integer>> operands = new HashMap<>();

    /** Of those, the ones that came once the mutant had computed something else. */
    public int[] commandsAfterDifference = new int[0];

    /**
     * Of the commands that were looked at, those that left anything, and those that stored
     * something.
     */
    public int[] writingCommands = new int[0];

    public int[] storingCommands = new int[0];

    /**
     * By test, if the task asked: see {@link RecordedSpan#storedContents}. For a restarted
     * application it has one entry, under no name, of what outlives it.
     */
    public Map<String, Map<String, Integer>> storedContents = new HashMap<>();

    /** Whether anything was committed to a database in the JVM, once the mutant had run. */
    public boolean committed;

    /** The JVM-wide settings that had to be put back, each as {@code name=value}. */
    public List<String> changedEnvironment = new ArrayList<>();

    /**
     * For each thread that has entered the project's code and stays, its outermost method there.
     * For each task that is still due, the method that scheduled it.
     */
    public List<String> leakedThreads = new ArrayList<>();

    /** Whether one of those can go on by itself. */
    public boolean leftWorkToDo;

    /** Whether any thread at all keeps the processor busy. */
    public boolean leftBusyThread;

    /** The numbers of the methods entered, as the bytes of a bit set. Empty if none is known. */
    public byte[] entered = new byte[0];

    /** The same for each class initialiser that no earlier result has named. */
    public Map<String, byte[]> initialisers = new HashMap<>();

    /** What the tests asked for, outside any span, as the agent's {@code InputLog} spells it. */
    public List<String> inputs = new ArrayList<>();

    /** False if the JVM was lost before it could name them. */
    public boolean inputsKnown;

    /**
     * The worker is in no state to go on: it hung, ran out of memory, has too many threads, failed
     * to instrument a class, or holds a file open that must be put back.
     */
    public boolean retire;

    /** When recording: the tests, parents first, and what ran. */
    public List<TestNode> nodes = new ArrayList<>();

    public List<RecordedSpan> spans = new ArrayList<>();

    /** When recording on plain class files: the loaded classes that may hold a mutant. */
    public List<String> loadedClasses = new ArrayList<>();

    /** The loaded classes that the next JVM may load ahead of its tests. */
    public List<String> preloadable = new ArrayList<>();

    /** Set by the engine: the final static fields, whose state lies in what they lead to. */
    public int[] holderFields = new int[0];

    public boolean readInput;

    /** Whether anything in this JVM has read a {@code LongAdder} or a {@code DoubleAdder}. */
    public boolean readAdders;

    /** Whether the project's settings ask for tests to run side by side. */
    public boolean parallel;

    /**
     * The fields that changed in objects of the project's that a library holds, as {@code
     * Class.field}.
     */
    public List<String> beanFields = new ArrayList<>();

    /** The fields outside a database in which the {@link #storingCommands} stored something. */
    public List<String> storedBesideDatabase = new ArrayList<>();

    /** The fields that the {@link #writingCommands} changed, as {@code Class.field}. */
    public List<String> writtenInLibraries = new ArrayList<>();

    /**
     * The fields of the libraries in which an object has come or gone. Null if it took no look at
     * its end.
     */
    public @Nullable List<String> libraryFields;

    /** In a recording: the static numbers of libraries that only count, as {@code Class.field}. */
    public List<String> statistics = new ArrayList<>();
}
