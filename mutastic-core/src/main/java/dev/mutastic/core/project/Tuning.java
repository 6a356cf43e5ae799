package dev.mutastic.core.project;

/**
 * The engine's numbers that trade time against time, or time against patience. Times that a test
 * took are those of the coverage pass.
 */
public final class Tuning {
    private static final long MILLIS = 1_000_000;

    // How much a test may do with a mutant in. The user's timeoutFactor scales all of these.

    /** A mutant that changes a bound may do several times the work, and end. */
    public static final int STEP_MULTIPLE = 20;

    /** A test of a few steps may take another, longer path. */
    public static final long STEP_FLOOR = 100_000;

    /** A loop that fills the heap is only stopped early once it is this far past its turns. */
    public static final long HOARDING_FLOOR = 16;

    /** The clock is only for code without counters, so it can be generous. */
    public static final int TIME_MULTIPLE = 5;

    /** Covers loading classes on a new worker, on a busy machine. */
    public static final long TIME_FLOOR_MILLIS = 4_000;

    /** For all of a test's timed waits. Few deadlines of a poll are longer than a minute. */
    public static final long WAIT_MILLIS = 70_000;

    /** Threads that all wait may be waiting for the operating system. */
    public static final long STUCK_FLOOR_MILLIS = 300;

    /** How much longer the second look at a timeout, and a control, may take. */
    public static final int PATIENCE = 3;

    // Which tests go first.

    /** What the framework spends on finding and starting one test. */
    public static final long LAUNCH_NANOS = MILLIS;

    /** Most mutants fall to the first test, so each launch is this much larger than the last. */
    public static final int LAUNCH_GROWTH = 5;

    /** About what new classes cost. Guessing cannot shorten a run that takes less. */
    public static final long NEW_CLASSES_NANOS = 150 * MILLIS;

    /** Guesses may cost one part in this many of the run that they hope to save. */
    public static final int GUESS_SHARE = 4;

    /** Other tests may take this long before an overrun gets its time, which is at least 0.2 s. */
    public static final long OTHER_TESTS_NANOS = 60 * MILLIS;

    /** When so many tests have run out of steps, the rest will too. */
    public static final int MOST_OVERRUNS = 8;

    /** From this many steps on, a test's time is that of the project's own code. */
    public static final long HEAVY_STEPS = 3_000_000;

    /** From this time on, a test is not run again only to make sure of what the evidence shows. */
    public static final long LONG_TEST_NANOS = 1_000 * MILLIS;

    /** Heavy tests that take this long lose more to other mutants' guards than new classes cost. */
    public static final long HEAVY_TESTS_NANOS = 1_000 * MILLIS;

    /** Tests that take this long start an application, so their controls are worth saving. */
    public static final long SLOW_TESTS_NANOS = 2_000 * MILLIS;

    // Checks that are made as far as they are cheap.

    /** For repeating catches in the suite's order. Once one has not repeated, there is no limit. */
    public static final long IN_ORDER_NANOS = 1_000 * MILLIS;

    /** A passed control is run again after this many uses, in case the test is flaky. */
    public static final int CONTROL_USES = 16;

    /** How often a test that may be flaky is repeated: one that fails half the time then shows. */
    public static final int FLAKY_REPEATS = 20;

    /** For repeating one test that has failed with no mutant in. */
    public static final long FLAKY_NANOS = 3_000 * MILLIS;

    /**
     * Repeating the catching tests that vary gets a second, and one part in this many of the run.
     */
    public static final int AUDIT_SHARE = 20;

    // Files that native code and commands may change.

    /** So many are looked at after every task, in about a millisecond. */
    public static final int FEW_FILES = 150;

    /** Otherwise a look at all of them gets one part in this many of the run. */
    public static final int FULL_LOOK_SHARE = 30;

    /** After a command it is made in any case, unless it takes longer than this. */
    public static final long FULL_LOOK_NANOS = 250 * MILLIS;

    /** A project with more files is not looked at further. */
    public static final int MOST_WATCHED_FILES = 100_000;

    /** A larger folder outside the project is the system's, and no store of the tests. */
    public static final int MOST_FILES_IN_ASKED_FOLDER = 500;

    /** For seeing whether a file goes on changing while no test runs. */
    public static final long SHORT_PAUSE_NANOS = 250 * MILLIS;

    /** The same, if it got other text each time, as it does while somebody types. */
    public static final long LONG_PAUSE_NANOS = 3_000 * MILLIS;

    /** A trial runs again to see who changed a file, again from whole files, and once to spare. */
    public static final int MOST_REPEATS_ALONE = 3;

    // The cache.

    /** A run of only some test classes may have to be repeated whole, so it must spare enough. */
    public static final double MOST_TESTS_IN_PARTIAL_RUN = 0.75;

    /** Stored events are read into memory at once. A larger run takes its verdicts one by one. */
    public static final long MOST_STORED_EVENT_BYTES = 64L << 20;

    // Tests that read class files.

    /** Fewer mutants may not pay for the JVM that shows them to those tests together. */
    public static final int FEWEST_SHOWN_TOGETHER = 8;

    /**
     * A run that finds a copy of a class, or a child JVM that starts another, may get further and
     * find more the next time. Only bytes that differ in each run would go on for ever.
     */
    public static final int MOST_SEARCHES_FOR_COPIES = 5;

    // The reference mode, which has only the clock. The user's timeoutFactor scales its limit.

    /** A test may do far more work, and still end. */
    public static final long REFERENCE_FLOOR_MILLIS = 30_000;

    /** Times the longest that the unmutated tests went without a report. */
    public static final int REFERENCE_MULTIPLE = 10;

    // Workers.

    /** A worker that is lost this often in a row is not being killed by chance. */
    public static final int MOST_LOSSES = 5;

    /**
     * When so many unmutated restarts of an application have met what an earlier one left, all
     * will.
     */
    public static final int MOST_FAILED_RESTARTS = 2;

    /** Tests that take this many times as long as their start gain little from a restart. */
    public static final int RESTART_SHARE = 3;

    /** Libraries keep a part of each closed application, so its JVM is replaced after so many. */
    public static final int MOST_RESTARTS = 30;

    /** Old class loaders and leaked threads use up a JVM's memory, so it is replaced. */
    public static final int MOST_LOADERS = 300;

    public static final int MOST_LEAKED_THREADS = 50;

    /** About a JVM's start. The warm worker may be done with a short queue by then. */
    public static final long HEAD_START_MILLIS = 500;

    /** A queue that is shorter than this may be done within the head start. */
    public static final int SHORT_QUEUE = 100;

    // The cost of a run: its forecast and its budget.

    /** About how many mutants pass their first trials, until a run shows better. */
    public static final double MISSED_SHARE = 0.15;

    /** What a mutant costs besides its tests. */
    public static final long MUTANT_NANOS = 5 * MILLIS;

    /** About what a JVM takes to start and find its tests. */
    public static final long NEW_JVM_NANOS = 1_000 * MILLIS;

    /** Workers share cores and caches, so each after the first adds this much of one. */
    public static final double FURTHER_WORKER = 0.6;

    /** Planning a mutant is work too, so a forecast plans at most so many of the warm ones. */
    public static final int MOST_PLANNED = 1_000;

    /** A run that is over by then makes no forecast. */
    public static final long FIRST_FORECAST_MILLIS = 4_000;

    /** An estimate tries one mutant in this many. */
    public static final int SAMPLE_SHARE = 10;

    /** And never more than so many. */
    public static final int MOST_SAMPLED = 60;

    /** It starts no trial after this time, or after as long as the unmutated tests took. */
    public static final long SAMPLE_NANOS = 5_000 * MILLIS;

    /** Under a budget, a batch of mutants gets one part in this many of the time that is left. */
    public static final int BATCH_SHARE = 3;

    /** The last batch says little of one that is more than this much larger. */
    public static final int BATCH_GROWTH = 5;

    /**
     * A mutant that is cut off after one part in this many of the trials' time goes last next time.
     */
    public static final int CUT_OFF_SHARE = 10;

    // Advice: traces and suggested tests.

    /** Every run traces its misses for one part in this many of its time, which is under 10%. */
    public static final int TRACE_SHARE = 12;

    /** A short run gets this long, as loading the first traced classes takes most of it. */
    public static final long LEAST_TRACE_NANOS = 300 * MILLIS;

    /** So many are made whatever the time, so that a small run ends alike on a busy machine. */
    public static final int LEAST_TRACES = 8;

    /** A test of more steps would use up that time alone. */
    public static final long QUICK_TRACE_STEPS = 50_000;

    /** One of those tests is stopped after this time. */
    public static final long QUICK_TRACE_MILLIS = 2_000;

    /** If so many of a miss's tests cannot be compared, neither can the rest. */
    public static final int FAILED_TRACES = 10;

    /** A miss is traced until a test shows something to assert, or in this many. */
    public static final int MOST_TRACED_TESTS = 40;

    /** From this many steps on, a trace costs seconds. */
    public static final long HEAVY_TRACE_STEPS = 250_000;

    /** Traced code is slow, so its clock is generous. */
    public static final long TRACE_MILLIS = 20_000;

    /** A table of identity hashes can keep its order by luck, but not in this many runs. */
    public static final int TRACE_REPEATS = 16;

    /** How many of a mutant's tests are recorded, or looked into at once. Each is one more run. */
    public static final int RECORDED_TESTS = 12;

    /** How many such groups are looked into for a value to assert. */
    public static final int MOST_INSPECTIONS = 2;

    /**
     * So few are looked into for a miss that has a test already, and lacks only the shorter fix.
     */
    public static final int TESTS_FOR_A_FIX = 3;

    /** A search gives up after this many scripts. Nearly all that succeed take far fewer. */
    public static final int MOST_CANDIDATES = 600;

    /** Or after this many that get the mutant no further, as none does for an equivalent one. */
    public static final int CANDIDATES_WITH_NO_PROGRESS = 200;

    /** It goes on all the same until this many in a row take no new way near the mutant. */
    public static final int CANDIDATES_WITH_NO_NEW_WAY = 90;

    /**
     * A constant whose contents so many tests change is taken for a pool or a cache, which a
     * suggested test may change too.
     */
    public static final int TESTS_CHANGING_A_CACHE = 3;

    /** How many of a mutant's tests get other inputs, where scripts cannot do what they do. */
    public static final int VARIED_TESTS = 3;

    /** How many inputs are tried in each. Each costs a run or two of the test. */
    public static final int VARIATIONS = 12;

    /**
     * Counts end a search. The clock does only at this multiple of its budget, which a busy machine
     * does not come to; and a larger budget multiplies the counts by no more than this.
     */
    public static final int SUGGESTION_GUARD = 10;

    /** For so few, a second JVM is better spent on getting the proof ready than on searching. */
    public static final int FEW_SUGGESTIONS = 12;

    /** A suggested test is given up if it works or waits for so long with no mutant in. */
    public static final int NEW_TEST_MILLIS = 10_000;

    private Tuning() {}

    // Sessions that stay up.

    /** Each takes a JVM's memory while it waits, and edits come to a few modules at a time. */
    public static final int MOST_KEPT_WORKERS = 3;
}
