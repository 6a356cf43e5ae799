package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * One run of some tests.
 *
 * @param mutant the mutant's number, or {@link #CONTROL}
 */
public record Trial(int mutant, Freshness freshness, Selection selection, Set<Option> options) {
    public static final int CONTROL = -1;

    /** What sets a trial apart from the usual. */
    public enum Option {
        /**
         * The class file is plainly mutated for whoever reads it, and nothing is instrumented.
         * Needs a fresh JVM.
         */
        PLAIN,
        /** The clock allows much longer, to confirm a timeout or to be sure of a pass. */
        PATIENT,
        /** Only the clock can stop a test. */
        NO_STEP_LIMIT,
        /** A test is stopped as soon as it is past its step budget, which then proves nothing. */
        STOP_AT_STEP_LIMIT,
        /**
         * No other mutant is in the classes, so long tests run at nearly their own speed. Needs
         * fresh state.
         */
        ONLY_THIS_MUTANT,
        /** New classes and a new application stand in for a new JVM, in one that has run others. */
        RESTARTED,
        /**
         * No test runs: only the class initialisers that run the mutant. The tests set the limits.
         */
        INITIALISERS,
        /**
         * It takes what lies behind final static fields as earlier mutants left it. A catch must
         * repeat.
         */
        USED_HOLDERS,
        /** The JVM has the optimising compiler, for a loop that may turn for seconds. */
        OPTIMISED,
        /** A loop that may turn for seconds is not left to an {@link #OPTIMISED} JVM. */
        NO_HAND_OVER,
        /** It notes the state that it leaves in static fields. */
        HASHES_STATE,
        /** The default time zone is an unusual one. */
        OTHER_TIME_ZONE,
        /** Tests go on after one has failed. */
        ALL_FAILURES
    }

    public Trial(int mutant, Freshness freshness, Selection selection) {
        this(mutant, freshness, selection, Set.of());
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    /**
     * @param loadersWork whether a new class loader can stand in for a new JVM
     */
    public boolean needsNewJvm(TestUnits tests, boolean loadersWork) {
        if (has(Option.RESTARTED)) {
            return false;
        }
        return freshness == Freshness.JVM
                || (freshness == Freshness.LOADER && !loadersWork)
                || selection.units(tests).stream().anyMatch(TestUnit::stores);
    }

    public Trial with(Option option) {
        Set<Option> more = EnumSet.of(option);
        more.addAll(options);
        return new Trial(mutant, freshness, selection, more);
    }

    /** For a trial that would need a new JVM. */
    public Trial restarted() {
        return new Trial(mutant, Freshness.LOADER, selection, options).with(Option.RESTARTED);
    }

    /** The same tests, as fast as they can run with their steps counted. */
    Trial optimised() {
        return new Trial(mutant, Freshness.JVM, selection, options)
                .with(Option.OPTIMISED)
                .with(Option.ONLY_THIS_MUTANT);
    }

    /** Whether {@link #optimised} is cheap, and gives its tests what they get here. */
    boolean mayHandOver(SuiteState suite) {
        TestUnits tests = suite.tests();
        List<TestUnit> units = selection.units(tests);
        return mutant != CONTROL
                && !(selection.isSuite() || has(Option.RESTARTED) || has(Option.NO_HAND_OVER))
                && !needsNewJvm(tests, suite.loadersWork())
                && !suite.isSlowToRun(selection)
                && units.stream()
                        .noneMatch(
                                unit ->
                                        unit.fragile()
                                                || unit.sharesObjects()
                                                || tests.state().isReader(unit));
    }

    public Trial on(Selection other) {
        return new Trial(mutant, freshness, other, options);
    }

    /** The same conditions, with no mutant in. */
    public Trial control() {
        return new Trial(CONTROL, freshness, selection, options).with(Option.PATIENT);
    }
}
