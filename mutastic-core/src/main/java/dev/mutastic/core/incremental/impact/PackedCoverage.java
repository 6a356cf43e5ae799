package dev.mutastic.core.incremental.impact;

import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Coverage as it is written. Thousands of tests enter the same methods, so each is named once.
 *
 * @param coverage with no methods in its tests
 * @param entered for each test, a bit set of places in {@code methods}, in Base64
 */
record PackedCoverage(StoredCoverage coverage, List<String> methods, List<String> entered) {
    static PackedCoverage of(StoredCoverage coverage) {
        Map<String, Integer> places = new LinkedHashMap<>();
        List<String> entered = new ArrayList<>();
        List<RecordedTest> tests = new ArrayList<>();
        for (RecordedTest test : coverage.tests()) {
            BitSet bits = new BitSet();
            test.methods()
                    .forEach(key -> bits.set(places.computeIfAbsent(key, any -> places.size())));
            entered.add(Base64.getEncoder().encodeToString(bits.toByteArray()));
            tests.add(with(test, List.of()));
        }
        return new PackedCoverage(with(coverage, tests), List.copyOf(places.keySet()), entered);
    }

    StoredCoverage unpack() {
        List<RecordedTest> tests = new ArrayList<>();
        for (RecordedTest test : coverage.tests()) {
            BitSet bits = BitSet.valueOf(Base64.getDecoder().decode(entered.get(tests.size())));
            tests.add(with(test, bits.stream().mapToObj(methods::get).toList()));
        }
        return with(coverage, tests);
    }

    private static RecordedTest with(RecordedTest test, List<String> methods) {
        return new RecordedTest(
                test.id(),
                test.testClass(),
                test.declaredIn(),
                methods,
                test.fields(),
                test.traits());
    }

    private static StoredCoverage with(StoredCoverage coverage, List<RecordedTest> tests) {
        return new StoredCoverage(
                coverage.code(),
                coverage.surroundings(),
                coverage.testClasses(),
                coverage.common(),
                tests);
    }
}
