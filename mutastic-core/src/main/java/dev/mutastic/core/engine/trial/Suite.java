package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.Coverage;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.coverage.UnmutatedRun;
import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.project.TestSetup;
import java.util.stream.Stream;

/** The tests that share one JVM's life under Surefire, once they have run with no mutant in. */
public final class Suite {
    private final TestSetup setup;
    private final UnmutatedRun baseline;
    private final Instrumenter instrumenter;
    private final StaticFillers leftovers;
    private final SuiteState state;

    /** The JVM that ran the coverage pass must still be up. */
    public Suite(TestSetup setup, UnmutatedRun baseline, Instrumenter instrumenter) {
        this.setup = setup;
        this.baseline = baseline;
        this.instrumenter = instrumenter;
        TestUnits tests = baseline.coverage().testUnits();
        this.leftovers = new StaticFillers(instrumenter, tests.state());
        Stream.concat(baseline.flaky().stream(), baseline.failing().stream())
                .forEach(failure -> tests.leaveOut(failure.id));
        this.state =
                new SuiteState(
                        tests,
                        baseline.threads(),
                        instrumenter.seesEveryOutwardCall(),
                        FreshLoaders.suffice(setup));
    }

    public TestSetup setup() {
        return setup;
    }

    public UnmutatedRun baseline() {
        return baseline;
    }

    public Coverage coverage() {
        return baseline.coverage();
    }

    public TestUnits tests() {
        return state.tests();
    }

    public SuiteState state() {
        return state;
    }

    public Instrumenter instrumenter() {
        return instrumenter;
    }

    public StaticFillers leftovers() {
        return leftovers;
    }
}
