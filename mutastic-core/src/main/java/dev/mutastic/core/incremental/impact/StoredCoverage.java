package dev.mutastic.core.incremental.impact;

import dev.mutastic.core.engine.coverage.Coverage;
import dev.mutastic.core.engine.coverage.Reach;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.UnmutatedRun;
import dev.mutastic.core.engine.instrument.ProbeTable;
import dev.mutastic.core.incremental.impact.RecordedTest.Trait;
import dev.mutastic.core.project.TestSetup;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What the tests of one suite depended on, and the code that they ran on. {@link CoverageFile}
 * keeps it.
 *
 * @param testClasses Surefire's candidates, also those in which no test ran
 * @param common the keys of the methods that ran once for all tests
 */
public record StoredCoverage(
        CodeHashes code,
        EnvironmentHashes surroundings,
        List<String> testClasses,
        List<String> common,
        List<RecordedTest> tests) {

    public static StoredCoverage of(UnmutatedRun baseline, TestSetup setup, CodeIndex index) {
        Coverage coverage = baseline.coverage();
        Reach reach = coverage.reach();
        Map<ProbeTable.Method, List<String>> known = new IdentityHashMap<>();
        Function<ProbeTable.Method, List<String>> keysOf =
                method ->
                        index.keysOf(method.owner().name(), method.node().name, method.node().desc);
        Function<Stream<ProbeTable.Method>, List<String>> keys =
                methods ->
                        methods.flatMap(method -> known.computeIfAbsent(method, keysOf).stream())
                                .distinct()
                                .toList();
        List<RecordedTest> tests = new ArrayList<>();
        for (TestUnit unit : coverage.units()) {
            tests.add(
                    new RecordedTest(
                            unit.id(),
                            CodeIndex.classOf(reach.testClass(unit)),
                            CodeIndex.classOf(unit.name()),
                            keys.apply(reach.methods(unit)),
                            reach.fieldsInherited(unit),
                            traits(unit, coverage, reach)));
        }
        Stream.concat(baseline.failing().stream(), baseline.flaky().stream())
                .map(failure -> failed(failure.id, CodeIndex.classOf(failure.test), setup))
                .forEach(tests::add);
        return new StoredCoverage(
                index.hashes(),
                EnvironmentHashes.of(setup),
                setup.testClasses(),
                keys.apply(reach.common()),
                tests);
    }

    /**
     * This coverage, brought up to date by a pass over some test classes of {@code index}. Test
     * classes that the changes affect and that the pass left out are forgotten.
     */
    public StoredCoverage merge(StoredCoverage newer, CodeIndex index) {
        Impact impact = new Impact(this, index, newer.surroundings, newer.testClasses);
        if (impact.onAll().isPresent()) {
            return newer;
        }
        Set<String> kept = new TreeSet<>(testClasses);
        kept.removeIf(name -> newer.testClasses.contains(name) || impact.onClass(name).isPresent());
        Stream<RecordedTest> old = tests.stream().filter(test -> kept.contains(test.testClass()));
        return new StoredCoverage(
                newer.code,
                newer.surroundings,
                Stream.concat(kept.stream(), newer.testClasses.stream()).toList(),
                Stream.concat(common.stream(), newer.common.stream()).distinct().toList(),
                Stream.concat(old, newer.tests.stream()).toList());
    }

    private static RecordedTest failed(String id, String declaredIn, TestSetup setup) {
        String testClass =
                setup.testClasses().stream()
                        .filter(name -> id.contains(":" + name + "]"))
                        .findFirst()
                        .orElse(declaredIn);
        return new RecordedTest(
                id, testClass, declaredIn, List.of(), Set.of(), Set.of(Trait.FAILED));
    }

    private static Set<Trait> traits(TestUnit unit, Coverage coverage, Reach reach) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        if (coverage.testUnits().state().isInvolved(unit) || unit.sharesObjects()) {
            traits.add(Trait.SHARES_STATE);
        }
        if (reach.leavesSettings(unit)) {
            traits.add(Trait.LEAVES_SETTINGS);
        }
        if (unit.varies()) {
            traits.add(Trait.VARIES);
        }
        return traits;
    }
}
