package dev.mutastic.core.engine.simulator;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.trial.TestJvms;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Runs made-up tests, and keeps the state that a real JVM would. It reports only what is watched.
 */
final class MadeUpJvm implements TestJvms.Jvm {
    static final String USUAL_THREAD = "heartbeat";
    private static final int BAD = -1;

    private final MadeUpSuite suite;
    private final TestUnits units;
    private final Random chance;
    private final Set<Integer> testsRun = new HashSet<>();
    private Classes warm = new Classes();
    private final Set<Integer> ranInJvm = new HashSet<>();
    private final MadeUpLibrary library = new MadeUpLibrary();
    private boolean spoiledLibrary;
    private boolean leakedThread;
    private final Set<Integer> open = new HashSet<>();
    private boolean leftSetting;
    private boolean hasStarted;

    /** What goes with one class loader. */
    private static final class Classes {
        final int[] fields = new int[MadeUpSuite.POOL + 1];
        final Set<Integer> cached = new HashSet<>();
        final Set<Integer> cachedWrongly = new HashSet<>();
        boolean spoiledBeans;
    }

    /**
     * @param chance decides for flaky tests
     */
    MadeUpJvm(MadeUpSuite suite, TestUnits units, Random chance) {
        this.suite = suite;
        this.units = units;
        this.chance = chance;
    }

    @Override
    public Result run(Trial trial, Task.State state, FileAccess access) throws WorkerLost {
        Classes classes = state == Task.State.WARM ? warm : new Classes();
        warm = state == Task.State.RENEWED ? classes : warm;
        int[] before = classes.fields.clone();
        Result result = new Result();
        if (trial.has(Trial.Option.RESTARTED)) {
            library.restart(suite.restartEmptiesLibrary());
        }
        result.calledOutward = false;
        for (var unit : trial.selection().units(units)) {
            MadeUpTest test = suite.tests().get(unit.index());
            result.started.add(test.id());
            Failure failure = new Failure();
            boolean passes =
                    passesUnmutated(test, classes, result)
                            & passesMutated(test, classes, trial, result, failure)
                            & library.passes(test, kindIn(test, trial), result);
            testsRun.add(test.index());
            if (!passes && !units.isLeftOut(test.id())) {
                failure.id = test.id();
                failure.test = test.id();
                failure.mutantRan = result.mutantRan || trial.has(Trial.Option.PLAIN);
                result.failures.add(failure);
                if (!trial.has(Trial.Option.ALL_FAILURES)) {
                    break;
                }
            }
        }
        result.changedFields =
                IntStream.range(0, before.length)
                        .filter(i -> before[i] != classes.fields[i])
                        .toArray();
        for (int field : trial.has(Trial.Option.HASHES_STATE) ? result.changedFields : new int[0]) {
            result.built.put(field, (long) classes.fields[field]);
        }
        result.libraryFields =
                classes.spoiledBeans && suite.beansAreSeen() ? List.of("Cache.entries") : List.of();
        library.endTask(result);
        hasStarted = true;
        result.changedEnvironment = leftSetting ? List.of("setting=bad") : List.of();
        // A worker puts the JVM's settings back after each task.
        leftSetting = false;
        return result;
    }

    private MadeUpMutant.Kind kindIn(MadeUpTest test, Trial trial) {
        return trial.mutant() != Trial.CONTROL
                        && test.kind() != MadeUpTest.Kind.FLAKY
                        && suite.mutants().get(trial.mutant()).infected().contains(test.index())
                ? suite.mutants().get(trial.mutant()).kind()
                : MadeUpMutant.Kind.WRONG_VALUE;
    }

    private boolean passesUnmutated(MadeUpTest test, Classes classes, Result result) {
        int value = classes.fields[test.field()];
        switch (test.kind()) {
            case WRITES -> classes.fields[test.field()] = test.index() + 1;
            case SHARES_BEANS,
                    LEAVES_OPEN,
                    SENSITIVE,
                    NEEDS_ITS_PLACE,
                    STORES,
                    STORES_UNTRACED,
                    SETS_ONCE,
                    READS_LIBRARY ->
                    result.calledOutward = true;
            default -> {}
        }
        return switch (test.kind()) {
            case PLAIN, HEAVY, WRITES, STORES, STORES_UNTRACED, SETS_ONCE, READS_LIBRARY -> true;
            case READS -> value > BAD;
            case NEEDS_ITS_STATE -> value == suite.valueFor(test);
            case NEEDS_ITS_PLACE -> test.index() == 0 || testsRun.contains(test.index() - 1);
            case USES_POOL -> {
                boolean sound = classes.fields[MadeUpSuite.POOL] > BAD;
                classes.fields[MadeUpSuite.POOL] = test.index() + 1;
                yield sound;
            }
            case LEAVES_OPEN -> !open.remove(test.index());
            case FLAKY -> chance.nextBoolean();
            case SHARES_BEANS -> {
                boolean sound = !classes.spoiledBeans;
                classes.spoiledBeans = false;
                yield sound;
            }
            case SENSITIVE -> {
                boolean sound = !(spoiledLibrary || leakedThread || leftSetting);
                leakedThread = false;
                yield sound;
            }
        };
    }

    private boolean passesMutated(
            MadeUpTest test, Classes classes, Trial trial, Result result, Failure failure)
            throws WorkerLost {
        boolean passes = true;
        for (int number = 0; number < suite.mutants().size(); number++) {
            MadeUpMutant mutant = suite.mutants().get(number);
            if (mutant.infected().contains(test.index())) {
                boolean runs = !mutant.kind().runsOnce() || runsOneTimeCode(number, classes);
                if (runs && number == trial.mutant()) {
                    result.mutantRan = true;
                    boolean needsFirstId = mutant.kind() == MadeUpMutant.Kind.WRONG_FOR_FIRST_ID;
                    result.calledOutward |= needsFirstId;
                    if (!needsFirstId || !testsRun.contains(test.index())) {
                        result.reached.add(test.id());
                        passes &= survives(mutant, test, classes, trial, result, failure);
                    }
                }
                passes &=
                        !(classes.cachedWrongly.contains(number)
                                && mutant.catchers().contains(test.index()));
            }
        }
        return passes;
    }

    private boolean runsOneTimeCode(int mutant, Classes classes) {
        return suite.mutants().get(mutant).kind() == MadeUpMutant.Kind.UNSEEN_ONCE_PER_JVM
                ? ranInJvm.add(mutant)
                : classes.cached.add(mutant);
    }

    private boolean survives(
            MadeUpMutant mutant,
            MadeUpTest test,
            Classes classes,
            Trial trial,
            Result result,
            Failure failure)
            throws WorkerLost {
        boolean catches = mutant.catchers().contains(test.index());
        if (test.kind() == MadeUpTest.Kind.FLAKY) {
            // Once such a test is left out, what a mutant does in it has no true verdict.
            return true;
        }
        switch (mutant.kind()) {
            case WRONG_VALUE, ANNOTATION -> {
                if (catches && test.kind() == MadeUpTest.Kind.LEAVES_OPEN) {
                    open.add(test.index());
                    failure.place = 1;
                }
                return !catches;
            }
            case WRONG_FOR_FIRST_ID -> {
                return !catches;
            }
            case IN_CLASS_FILE -> {
                return !catches || !trial.has(Trial.Option.PLAIN);
            }
            case IN_FILE_AND_MEMORY -> {
                return !catches && trial.has(Trial.Option.PLAIN);
            }
            case WRONG_FROM_OTHER_STATE -> {
                return !test.reads() || classes.fields[test.field()] == suite.valueFor(test);
            }
            case WRITES_BAD_VALUE -> {
                if (test.kind() == MadeUpTest.Kind.WRITES) {
                    classes.fields[test.field()] = BAD;
                }
            }
            case SPOILS_FIELD -> {
                classes.fields[mutant.field()] = BAD;
                result.assignedFields = new int[] {mutant.field()};
            }
            case SPOILS_OBJECT -> classes.fields[mutant.field()] = BAD - 1 - trial.mutant();
            case SPOILS_POOL -> {
                if (test.kind() == MadeUpTest.Kind.USES_POOL) {
                    classes.fields[MadeUpSuite.POOL] = BAD;
                }
            }
            case SPOILS_BEANS ->
                    classes.spoiledBeans |= test.kind() == MadeUpTest.Kind.SHARES_BEANS;
            case SKIPS_WRITE, SETS_ANOTHER, SKIPS_CLEAN_UP, STORES_BAD_VALUE -> {}
            case GIVES_NEW_COMMAND, COMMITS_ROW -> {}
            case LEAVES_SETTING -> leftSetting = true;
            case LEAVES_THREAD -> {
                leakedThread = true;
                result.leakedThreads.add("spinning");
            }
            case LEAVES_USUAL_THREAD -> {
                leakedThread = true;
                result.leakedThreads.add(USUAL_THREAD);
                result.leftWorkToDo = true;
            }
            case SLOW_BEHIND_SWITCH -> {
                failure.mayBeSlowness = catches && !trial.has(Trial.Option.PLAIN);
                return !failure.mayBeSlowness;
            }
            case SPOILS_LIBRARY -> {
                spoiledLibrary = true;
                result.calledOutward = true;
                return false;
            }
            case STARTS_WITHOUT_WRITES -> result.timesRan = 2;
            case IN_START_UP -> {
                boolean whole = suite.restartEmptiesLibrary() || !hasStarted;
                result.timesRan = whole ? 2 : 1;
                if (whole) {
                    classes.cachedWrongly.add(trial.mutant());
                }
            }
            case ONE_TIME, UNSEEN_ONE_TIME, UNSEEN_ONCE_PER_JVM -> {
                classes.cachedWrongly.add(trial.mutant());
                result.spoiledClass = true;
            }
            case CRASHES -> {
                if (catches) {
                    throw new WorkerLost("crashed", 1, "");
                }
            }
            default -> {
                return !catches || endsInTime(mutant.kind(), trial, failure);
            }
        }
        return true;
    }

    private static boolean endsInTime(MadeUpMutant.Kind kind, Trial trial, Failure failure) {
        boolean ends =
                switch (kind) {
                    case MORE_STEPS -> !trial.has(Trial.Option.STOP_AT_STEP_LIMIT);
                    case MORE_TIME -> trial.has(Trial.Option.PATIENT);
                    case BUSY_THREAD -> trial.has(Trial.Option.NO_STEP_LIMIT);
                    default -> false;
                };
        failure.unfinished =
                (kind == MadeUpMutant.Kind.MORE_STEPS || kind == MadeUpMutant.Kind.HANGS)
                        && trial.freshness() == Freshness.WARM
                        && !trial.has(Trial.Option.STOP_AT_STEP_LIMIT)
                        && !trial.has(Trial.Option.NO_HAND_OVER);
        ends &= !failure.unfinished;
        if (!ends) {
            failure.pastBudget = true;
            failure.kind =
                    kind == MadeUpMutant.Kind.MORE_TIME
                            ? Failure.Kind.OUT_OF_TIME
                            : Failure.Kind.OUT_OF_STEPS;
            failure.inBackground = kind == MadeUpMutant.Kind.BUSY_THREAD;
        }
        return ends;
    }

    @Override
    public void endApplication() {
        library.endApplication(suite.restartEmptiesLibrary());
    }

    @Override
    public Set<String> blockedOn() {
        return Set.of();
    }

    @Override
    public void finish() {}

    @Override
    public void close() {}
}
