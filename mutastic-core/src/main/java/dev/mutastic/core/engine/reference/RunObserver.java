package dev.mutastic.core.engine.reference;

import dev.mutastic.core.engine.workers.GuardedJvm;
import dev.mutastic.events.model.FailureOrigin;
import dev.mutastic.worker.protocol.TestReport;
import dev.mutastic.worker.protocol.Thrown;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Follows one run of the tests through its JVMs, and says when to stop it. */
final class RunObserver implements GuardedJvm.Observer {

    private final Function<String, FailureOrigin> originOfClass;
    private final Predicate<String> stopsAt;
    private final Consumer<String> afterTest;
    private final List<String> tests = new ArrayList<>();
    private final List<TestFailure> failures = new ArrayList<>();
    private String running = "";
    private String errors = "";
    private boolean alone;
    private boolean reachedOutside;
    private boolean allRan;
    private boolean stopped;
    private int jdk;
    private long lastHeard;
    private long longestWait;
    private long jvmStarted;
    private int buildSeconds;

    /**
     * @param originOfClass for a class of the project, whether it is code or a test
     * @param stopsAt whether the failure of a test with this name ends the run
     */
    RunObserver(
            Function<String, FailureOrigin> originOfClass,
            Predicate<String> stopsAt,
            Consumer<String> afterTest) {
        this.originOfClass = originOfClass;
        this.stopsAt = stopsAt;
        this.afterTest = afterTest;
    }

    /** The next JVM gets this long for all its tests, as in the build; 0 for no limit. */
    void limitTo(int seconds) {
        buildSeconds = seconds;
        jvmStarted = System.nanoTime();
    }

    /** Answers whether the next JVM is due. {@code onItsOwn} if no other run is going on. */
    boolean follow(GuardedJvm jvm, Duration patience, boolean onItsOwn) {
        alone = onItsOwn;
        allRan = false;
        lastHeard = System.nanoTime();
        boolean inTime = jvm.follow(this, patience);
        if (!allRan && !stopped) {
            stop(
                    inTime
                            ? TestFailure.of(
                                    TestFailure.Kind.CRASHED,
                                    running,
                                    "exit with status " + jvm.exitStatus())
                            : TestFailure.of(TestFailure.Kind.HUNG, running, "it did not end"));
        }
        errors = allRan ? "" : jvm.errors();
        return !stopped;
    }

    @Override
    public boolean heard(TestReport report) {
        longestWait = Math.max(longestWait, System.nanoTime() - lastHeard);
        lastHeard = System.nanoTime();
        if (buildSeconds > 0
                && TimeUnit.NANOSECONDS.toSeconds(lastHeard - jvmStarted) >= buildSeconds) {
            stop(
                    TestFailure.of(
                            TestFailure.Kind.HUNG, running, "it passed the build's time limit"));
            return false;
        }
        switch (report.kind) {
            case STARTED -> running = report.test;
            case FINISHED -> finished(report.test);
            case FAILED -> {
                finished(report.test);
                failures.add(failure(TestFailure.Kind.THREW, report.test, report.thrown));
                stopped = stopsAt.test(report.test);
            }
            case BROKE_OFF -> stop(failure(TestFailure.Kind.CRASHED, running, report.thrown));
            case STUCK -> {
                if (!allRan) {
                    stop(TestFailure.of(TestFailure.Kind.HUNG, running, "no thread can go on"));
                }
            }
            case WAITING -> {}
            case ALL_RAN -> {
                allRan = true;
                jdk = report.jdk;
                reachedOutside |= report.usedServer;
            }
        }
        return !stopped;
    }

    @Override
    public boolean allowsOutsideAction() {
        reachedOutside = true;
        stopped |= !alone;
        return !stopped;
    }

    @Override
    public void refused(String what) {
        stop(TestFailure.of(TestFailure.Kind.REFUSED, running, what));
    }

    /**
     * Whether it changed a file, ran a command, or used a fixed port or a server. A run that was
     * not on its own is then void.
     */
    boolean reachedOutside() {
        return reachedOutside;
    }

    void noteOutsideAction() {
        reachedOutside = true;
    }

    /** The longest time without a report: a slow test, or the start of a JVM. */
    Duration longestWait() {
        return Duration.ofNanos(longestWait);
    }

    TestRuns.RunResults ending() {
        return new TestRuns.RunResults(List.copyOf(tests), List.copyOf(failures), errors);
    }

    int jdk() {
        return jdk;
    }

    /**
     * Kotest's tests are named by their class alone. A class itself is never reported as started.
     */
    private void finished(String test) {
        if (test.contains("#") || test.equals(running)) {
            tests.add(test);
            afterTest.accept(test);
        }
    }

    private void stop(TestFailure failure) {
        failures.add(failure);
        stopped = true;
    }

    private TestFailure failure(TestFailure.Kind kind, String test, List<Thrown> thrown) {
        if (thrown.isEmpty()) {
            return TestFailure.of(kind, test, Throwable.class.getName());
        }
        for (Thrown each : thrown) {
            if (Stream.of(each.rejection.split("[^\\w/$]+"))
                    .anyMatch(word -> originOfClass.apply(word) == FailureOrigin.CODE)) {
                return TestFailure.of(TestFailure.Kind.REJECTED, test, each.rejection);
            }
        }
        return new TestFailure(
                kind,
                test,
                thrown.stream().map(each -> each.type).toList(),
                known(thrown.stream().map(this::origin).toList()));
    }

    private FailureOrigin origin(Thrown thrown) {
        FailureOrigin innermost = known(thrown.frames.stream().map(originOfClass).toList());
        return thrown.isAssertion && innermost != FailureOrigin.CODE
                ? FailureOrigin.ASSERTION
                : innermost;
    }

    private static FailureOrigin known(List<FailureOrigin> origins) {
        return origins.stream()
                .filter(origin -> origin != FailureOrigin.UNKNOWN)
                .findFirst()
                .orElse(FailureOrigin.UNKNOWN);
    }
}
