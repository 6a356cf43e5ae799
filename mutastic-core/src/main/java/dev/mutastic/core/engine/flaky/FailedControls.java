package dev.mutastic.core.engine.flaky;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.trial.Lane;
import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.model.BuildProblem;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.worker.protocol.Failure;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Finds out why a test failed with no mutant in, and leaves it out if it is flaky. Thread-safe. */
public final class FailedControls {
    /** Each lane may trip over a test once, before it learns that the test is left out. */
    private static final int MOST_DISMISSALS = 8 + Runtime.getRuntime().availableProcessors();

    /** A test that fails half the time shows that in so many runs, nine times in ten. */
    private static final int FIRST_REPEATS = 6;

    private final TestUnits tests;
    private final FlakyTests flakes;
    private final Map<String, Integer> dismissals = new ConcurrentHashMap<>();
    private final Map<String, Integer> offences = new ConcurrentHashMap<>();

    public FailedControls(TestUnits tests, FlakyTests flakes) {
        this.tests = tests;
        this.flakes = flakes;
    }

    /**
     * Repeats the control on a new worker. A test that only fails outside its place in the suite is
     * marked as fragile.
     *
     * @return the test that is left out, if the fault was not the worker's or the order's
     */
    public Optional<String> investigate(Lane lane, Trial control, Failure failure) {
        if (tests.isLeftOut(failure.id)) {
            return Optional.of(failure.test);
        }
        List<TestUnit> units = control.selection().units(tests);
        long nanos = 1 + units.stream().mapToLong(TestUnit::nanosAlone).sum();
        int offence = offences.merge(failure.id, 1, Integer::sum);
        long repeats =
                Math.max(
                        3,
                        Math.min(
                                (long) FIRST_REPEATS * offence * offence,
                                Tuning.FLAKY_NANOS / nanos));
        boolean stateless = units.stream().noneMatch(tests.state()::isReader);
        lane.replace();
        Failure first = null;
        boolean passedFirst = false;
        for (int repeat = 0; repeat < repeats; repeat++) {
            Optional<Failure> own = lane.run(control).failure();
            passedFirst |= repeat == 0 && own.isEmpty();
            if (own.isEmpty() && first != null && stateless) {
                return Optional.of(leaveOut(first));
            }
            first = first == null ? own.orElse(null) : first;
        }
        if (first != null) {
            lane.replace();
            Optional<Failure> inSuite =
                    lane.run(new Trial(Trial.CONTROL, Freshness.JVM, Selection.SUITE).control())
                            .failure();
            if (inSuite.isPresent()) {
                return Optional.of(leaveOut(lane, inSuite.get()));
            }
            units.forEach(TestUnit::markFragile);
            if (!passedFirst) {
                flakes.failsAlone(first);
            }
        }
        return Optional.empty();
    }

    /** For a test that has failed with the whole suite in a new JVM. Gives its name. */
    public String leaveOut(Lane lane, Failure failure) {
        List<String> servers = lane.suite().servers();
        Trial suite = new Trial(Trial.CONTROL, Freshness.JVM, Selection.SUITE).control();
        if (!servers.isEmpty()
                && !tests.isLeftOut(failure.id)
                && IntStream.range(0, FIRST_REPEATS)
                        .allMatch(
                                repeat ->
                                        lane.run(suite)
                                                .failure()
                                                .filter(again -> again.id.equals(failure.id))
                                                .isPresent())) {
            throw new SetupException(
                    "%s passed at first, and now fails each time with no mutant in:\n%sIt is not flaky: earlier runs have left something in %s that it does not expect. Reset that data, and have the test do so as it starts. Or leave it out with mutastic.excludeTests."
                            .formatted(
                                    failure.test,
                                    failure.detail.indent(4),
                                    String.join(" or ", servers)));
        }
        return leaveOut(failure);
    }

    private String leaveOut(Failure failure) {
        if (failure.id.isEmpty()) {
            throw new BuildProblem(
                    "The tests passed once, but now fail with no mutant in, outside any one test:\n%sCheck that {TEST} passes twice in a row.",
                    failure.detail.indent(4));
        }
        if (failure.kind != Failure.Kind.THREW
                && dismissals.merge(failure.id, 1, Integer::sum) > MOST_DISMISSALS) {
            throw new BuildProblem(
                    "%s hangs or ends the JVM with no mutant in, so the tests after it cannot run. Mend it, or exclude it in {RUNNER}'s settings.",
                    failure.test);
        }
        leaveOutAsFlaky(failure);
        return failure.test;
    }

    void leaveOutAsFlaky(Failure failure) {
        tests.leaveOut(tests.discovered(failure.id));
        flakes.flaky(failure);
    }
}
