package dev.mutastic.core.incremental.cache;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * What each test class adds to the hash of the tests that a miss rests on, so that a class can be
 * compared, and replaced, without the others.
 */
record TestShares(Map<String, Long> byClass) {
    TestShares of(Predicate<String> classes) {
        Map<String, Long> some = new TreeMap<>(byClass);
        some.keySet().removeIf(classes.negate());
        return new TestShares(some);
    }

    TestShares plus(TestShares others) {
        Map<String, Long> all = new TreeMap<>(byClass);
        all.putAll(others.byClass);
        return new TestShares(all);
    }

    long sum() {
        return byClass.values().stream().mapToLong(Long::longValue).sum();
    }
}
