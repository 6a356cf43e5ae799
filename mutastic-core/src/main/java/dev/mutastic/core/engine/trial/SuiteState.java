package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Failure;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** What all the lanes of one suite know and share. Thread-safe. */
public final class SuiteState {
    private record Ending(String test, int place) {}

    private final Set<Ending> harmless = ConcurrentHashMap.newKeySet();
    private final TestUnits tests;
    private final Set<String> usualThreads;
    private final boolean seesEveryOutwardCall;
    private final Locks locks = new Locks();
    private final Set<String> shared;
    private final boolean holdsPort;
    private final long startNanos;
    private final AtomicInteger failedRestarts = new AtomicInteger();
    private volatile boolean loadersWork;

    /**
     * The JVM that ran the coverage pass must still be up.
     *
     * @param usualThreads where the threads start that the tests leave with no mutant in
     * @param seesEveryOutwardCall whether a trial can say that it touched no state that is not
     *     watched
     */
    public SuiteState(
            TestUnits tests,
            Set<String> usualThreads,
            boolean seesEveryOutwardCall,
            boolean loadersSuffice) {
        this.tests = tests;
        this.usualThreads = usualThreads;
        this.seesEveryOutwardCall = seesEveryOutwardCall;
        this.shared = resourcesOf(Selection.SUITE);
        this.holdsPort = Locks.anyPortBound(shared);
        this.loadersWork = !holdsPort && loadersSuffice;
        this.startNanos =
                tests.all().stream()
                        .filter(TestUnit::callsOutward)
                        .mapToLong(unit -> unit.nanosAlone() - unit.warmNanos())
                        .max()
                        .orElse(0);
    }

    /** What the slowest start of a test took that a second run does not; 0 unless restarts work. */
    public long restartSaves() {
        return restartsWork() ? startNanos : 0;
    }

    public TestUnits tests() {
        return tests;
    }

    /** Whether the tests keep a fixed port until their JVM ends, so that only one can be up. */
    public boolean holdsPort() {
        return holdsPort;
    }

    /** Whether a new class loader can stand in for a new JVM. */
    public boolean loadersWork() {
        return loadersWork;
    }

    /** Whether it is worth restarting the tests' application in a used JVM, to save a new one. */
    public boolean restartsWork() {
        return startNanos > Tuning.SLOW_TESTS_NANOS
                && loadersWork
                && failedRestarts.get() < Tuning.MOST_FAILED_RESTARTS;
    }

    void restartFailed() {
        failedRestarts.incrementAndGet();
    }

    /**
     * Whether the test has passed just after such a failure, which therefore leaves nothing in its
     * way.
     */
    public boolean isHarmless(Failure failure) {
        return harmless.contains(new Ending(failure.id, failure.place));
    }

    public void passedAfter(Failure failure) {
        harmless.add(new Ending(failure.id, failure.place));
    }

    public void distrustLoaders() {
        loadersWork = false;
    }

    /** Whether these tests took long on a cold JVM, as those that start an application do. */
    public boolean isSlowToRun(Selection selection) {
        List<TestUnit> units = selection.units(tests);
        long setUp =
                units.stream().mapToLong(unit -> unit.nanosAlone() - unit.nanos()).max().orElse(0);
        return setUp + units.stream().mapToLong(TestUnit::nanos).sum() > Tuning.SLOW_TESTS_NANOS;
    }

    /** The servers that the tests talk to, each as {@code server ADDRESS}. */
    public List<String> servers() {
        return shared.stream().filter(Locks::isServer).sorted().toList();
    }

    boolean areUsual(List<String> threads) {
        return usualThreads.containsAll(threads);
    }

    boolean seesEveryOutwardCall() {
        return seesEveryOutwardCall;
    }

    Locks locks() {
        return locks;
    }

    /** Whether two workers must not use this file, port or server at once. */
    boolean isShared(String name) {
        return shared.contains(name) || Locks.isServer(name);
    }

    Set<String> resourcesOf(Selection selection) {
        Set<String> names = new HashSet<>();
        selection.units(tests).forEach(unit -> names.addAll(tests.state().resources(unit)));
        return names;
    }
}
