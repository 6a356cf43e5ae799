package dev.mutastic.core.trial;

import dev.mutastic.core.coverage.Baseline;
import dev.mutastic.core.coverage.Coverage;
import dev.mutastic.core.coverage.TestUnits;
import dev.mutastic.core.instrument.Instrumenter;
import dev.mutastic.core.setup.TestSetup;
import java.util.stream.Stream;

/** The tests that share one JVM's life under Surefire, once they have run with no mutant in. */
public final class Suite {
    private final TestSetup setup;
    private final Baseline baseline;
    private final Instrumenter instrumenter;
    private final Leftovers leftovers;
    private final SuiteState state;

    /** The JVM that ran the coverage pass must still be up. */
    public Suite(TestSetup setup, Baseline baseline, Instrumenter instrumenter) {
        this.setup = setup;
        this.baseline = baseline;
        this.instrumenter = instrumenter;
        TestUnits tests = baseline.coverage().testUnits();
        this.leftovers = new Leftovers(instrumenter, tests.state());
        Stream.concat(baseline.flaky().stream(), baseline.failing().stream())
                .forEach(failure -> tests.leaveOut(failure.id));
        this.state =
                new SuiteState(
                        tests,
                        baseline.threads(),
                        instrumenter.seesEveryContact(),
                        FreshLoaders.suffice(setup));
    }

    public TestSetup setup() {
        return setup;
    }

    public Baseline baseline() {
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

    public Leftovers leftovers() {
        return leftovers;
    }
}
