package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What ran between two events of the test framework, and whose doing that was. */
public final class RecordedSpan {
    /**
     * A unique id; during discovery, the name of a class, or empty if no one class was asked for.
     */
    public String owner = "";

    public boolean discovery;

    /** Pairs of a probe and its count, outside and inside class initialisers. */
    public int[] hits = new int[0];

    public int[] initialiserHits = new int[0];

    /** The numbers of the methods that were entered, as the bytes of a bit set. */
    public byte[] entered = new byte[0];

    /** What was asked for, as in {@link Result#inputs}. */
    public List<String> inputs = new ArrayList<>();

    /** Calls that answer differently each run, each as {@code calling/Class;words}. */
    public List<String> marks = new ArrayList<>();

    public boolean concurrent;

    /** Whether state that is not watched may have been used. */
    public boolean calledOutward;

    /** As in {@link Result}. */
    public int[] commands = new int[0];

    public int[] writingCommands = new int[0];

    /** Those that changed anything, if only for a while. */
    public Map<Integer, List<String>> touchingCommands = new HashMap<>();

    /** Whether anything changed that the static fields of the JDK and the dependencies lead to. */
    public boolean changedLibraries;

    /** The fields there, as {@code Class.field}, behind which an object or a value was stored. */
    public List<String> storedInLibraries = new ArrayList<>();

    /** By each field that now holds a part of that, a hash of the part. */
    public Map<String, Integer> storedContents = new HashMap<>();

    /** Whether a command or a commit stored that, or it is in an object of the project. */
    public boolean storedData;

    /** Whether anything was committed to a database in the JVM. */
    public boolean committed;

    /** Whether a library now holds a new object of the project's that can change. */
    public boolean keptProjectObject;

    /** See {@link Result#beanFields}. */
    public List<String> beanFields = new ArrayList<>();

    /**
     * The earlier spans that met one of the same objects, which no static field of the project
     * leads to.
     */
    public int[] sharesObjectsWith = new int[0];

    /** Static fields, by how they were first used, and those whose contents changed. */
    public int[] readFields = new int[0];

    public int[] writtenFields = new int[0];
    public int[] changedFields = new int[0];

    /** Those in which only adders changed. They count as changed if any test reads an adder. */
    public int[] countedFields = new int[0];

    /** The initialisers of the project that ended. */
    public List<Initialisation> initialised = new ArrayList<>();

    /** The JVM-wide settings that changed, each as {@code name=value}. */
    public List<String> changedEnvironment = new ArrayList<>();

    /** Files that were read before any write, and files and ports that were written or bound. */
    public List<String> readFiles = new ArrayList<>();

    public List<String> writtenFiles = new ArrayList<>();

    /**
     * Files that were not there before, and those of them that a mutant may fail to make or remove.
     */
    public List<String> newFiles = new ArrayList<>();

    public List<String> createdFiles = new ArrayList<>();

    /** The main classes whose files were read for some other purpose than loading them. */
    public List<String> readClasses = new ArrayList<>();

    /** The paths of the jars that were opened, other than those of the class path. */
    public List<String> readArchives = new ArrayList<>();

    /** Whether a reader tried to decode a stand-in's code that cannot be decoded. */
    public boolean decodedStandIn;

    /** Whether a child process was running at any time, and whether one still is. */
    public boolean ranProcess;

    public boolean leftProcess;

    /** Whether a command or native code may have changed files. */
    public boolean mayWriteUnseen;

    /** The sites that stand-ins reported, here and in child JVMs, as the bytes of bit sets. */
    public byte[] reached = new byte[0];

    public byte[] reachedInChild = new byte[0];

    public long turns;
    public long work;
    public long nanos;

    /** Whether those objects hold state that a look at the libraries does not show. */
    public boolean sharesUnseenState;

    /** See {@link Result#libraryFields}. */
    public List<String> libraryFields = new ArrayList<>();

    /** The tests' commands and the calls for a result that left something, with its fields. */
    public Map<Integer, List<String>> settingCalls = new HashMap<>();

    /** The fields of libraries behind which something was stored while no such call ran. */
    public List<String> setByNoCall = new ArrayList<>();

    /** Of the commands that are made for their effect, those given outside class initialisers. */
    public int[] commandsOutsideInitialisers = new int[0];
}
