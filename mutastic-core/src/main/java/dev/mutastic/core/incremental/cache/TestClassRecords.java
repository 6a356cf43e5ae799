package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.engine.coverage.ClassRun;
import dev.mutastic.core.engine.coverage.Coverage;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.UnmutatedRun;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.incremental.impact.RecordedTests.TestClass;
import dev.mutastic.core.incremental.impact.RecordedTests.Trait;
import dev.mutastic.events.TestNames;
import dev.mutastic.worker.protocol.Failure;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns a suite's run with no mutant in into a record of each of its test classes. */
final class TestClassRecords {
    private TestClassRecords() {}

    /**
     * A class in which a test failed may have two records.
     *
     * @param partsOf gives all that some of the suite's units depend on
     */
    static List<TestClass> of(Suite suite, Function<List<TestUnit>, BitSet> partsOf) {
        List<TestClass> classes = new ArrayList<>();
        UnmutatedRun unmutated = suite.baseline();
        Stream.concat(unmutated.failing().stream(), unmutated.flaky().stream())
                .forEach(failure -> classes.add(failed(failure, suite)));
        Set<String> idle = new LinkedHashSet<>(suite.setup().testClasses());
        for (ClassRun run : suite.coverage().byClass()) {
            idle.remove(run.name());
            classes.add(
                    new TestClass(
                            run.name(),
                            run.tests(),
                            run.testNames(),
                            run.inherited(),
                            run.changed(),
                            partsOf.apply(run.units()).toByteArray(),
                            traits(run, suite)));
        }
        idle.forEach(name -> classes.add(TestClass.unrecorded(name, Set.of(Trait.VARIES))));
        return classes;
    }

    /** Whether each class does the same without the others. */
    static boolean areSeparable(Suite suite) {
        UnmutatedRun unmutated = suite.baseline();
        Coverage coverage = suite.coverage();

        return unmutated.serial()
                && unmutated.failing().isEmpty()
                && unmutated.flaky().isEmpty()
                && unmutated.threads().isEmpty()
                && suite.instrumenter().silentMethods().isEmpty()
                && coverage.units().stream()
                        .noneMatch(unit -> unit.fragile() || unit.sharesObjects() || unit.stores())
                && coverage.classesAreSeparable();
    }

    /** Whether each can be started by its name, and each test's name leads to one class. */
    static boolean haveUsableNames(List<TestClass> classes) {
        Set<String> classNames = new HashSet<>();
        Set<String> testNames = new HashSet<>();
        return classes.stream()
                .allMatch(
                        each ->
                                !each.is(Trait.NOT_SELECTABLE)
                                        && classNames.add(each.name())
                                        && each.testNames().stream().allMatch(testNames::add));
    }

    private static Set<Trait> traits(ClassRun run, Suite suite) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        if (!suite.setup().testClasses().contains(run.name())) {
            traits.add(Trait.NOT_SELECTABLE);
        }
        for (TestUnit unit : run.units()) {
            if (unit.sharesObjects() || suite.tests().state().isInvolved(unit)) {
                traits.add(Trait.SHARES_STATE);
            }
            if (unit.changesSettings()
                    || !suite.tests().libraries().writersOf(List.of(unit)).isEmpty()) {
                traits.add(Trait.SETS_UP_JVM);
            }
            if (unit.varies()) {
                traits.add(Trait.VARIES);
            }
        }
        return traits;
    }

    private static TestClass failed(Failure failure, Suite suite) {
        String declaredIn = TestNames.classOf(failure.test);
        List<String> candidates = suite.setup().testClasses();
        String name =
                candidates.stream()
                        .filter(each -> failure.id.contains(":" + each + "]"))
                        .findFirst()
                        .orElse(declaredIn);
        return TestClass.unrecorded(
                name,
                candidates.contains(name)
                        ? Set.of(Trait.FAILED)
                        : Set.of(Trait.FAILED, Trait.NOT_SELECTABLE));
    }
}
